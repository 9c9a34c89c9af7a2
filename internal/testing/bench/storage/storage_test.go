//go:build bench

// Package storage_test measures what years of stored games cost.
package storage_test

import (
	"crypto/rand"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/store"
)

const games = 10_000

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// played returns a stopped box whose home room has one finished game.
func played(b *testing.B, program string) *boxtest.Box {
	box := boxtest.Start(b, program)
	asha, bimal := boxtest.Join(b, box.URL, "Asha"), boxtest.Join(b, box.URL, "Bimal")
	boxtest.StartGame(asha, bimal)
	boxtest.Play(asha, bimal, boxtest.GameEndingBy(engine.FiveCaptured, 1))
	must(b, box.Stop(os.Interrupt))
	return box
}

// age adds games like the box's first, each with random moves of its own and in a transaction of its own.
func age(b *testing.B, data string) (meanMoves float64, backupBytes int) {
	s, err := store.Open(data)
	must(b, err)
	var record party.Record
	must(b, s.Games(party.HomeCode, 0, func(_ int, game []byte) bool {
		must(b, json.Unmarshal(game, &record))
		return false
	}))
	for number := 2; number <= games; number++ {
		var moves []string
		for _, move := range boxtest.GameEndingBy([...]engine.Ending{engine.FiveCaptured, engine.TigersStuck, engine.NoCapture}[number%3], uint64(number)) {
			moves = append(moves, move.String())
		}
		meanMoves += float64(len(moves)) / (games - 1)
		record.ID, record.Ended = rand.Text()[:len(record.ID)], time.Now().UTC().Truncate(time.Second)
		record.Moves, record.Result.Number = strings.Join(moves, " "), number
		game, err := json.Marshal(record)
		must(b, err)
		must(b, s.Save(saved.Change{Code: party.HomeCode, Games: map[int][]byte{number: game}}))
	}
	backup, err := s.Backup()
	must(b, err)
	must(b, s.Close())
	return meanMoves, len(backup)
}

// BenchmarkYearsOfPlay times the real program from its start to /healthz, with 10,000 games and with one, in turns.
func BenchmarkYearsOfPlay(b *testing.B) {
	program := boxtest.Build(b)
	young, old := played(b, program), played(b, program)
	meanMoves, backupBytes := age(b, old.Data)
	times := map[*boxtest.Box][]time.Duration{}
	for b.Loop() {
		for range 15 {
			for _, box := range []*boxtest.Box{young, old} {
				began := time.Now()
				box.Restart()
				times[box] = append(times[box], time.Since(began))
				box.Kill()
			}
		}
	}
	median := func(box *boxtest.Box) float64 {
		slices.Sort(times[box])
		return times[box][len(times[box])/2].Seconds() * 1000
	}
	database, err := os.Stat(filepath.Join(old.Data, "mandlibox.db"))
	must(b, err)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(young), "ms-ready-1-game")
	b.ReportMetric(median(old), "ms-ready-10000-games")
	b.ReportMetric(float64(database.Size())/1e6, "MB-database")
	b.ReportMetric(float64(backupBytes)/1e6, "MB-backup")
	b.ReportMetric(meanMoves, "moves/game")
}
