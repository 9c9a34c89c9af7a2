//go:build bench

// Package storage_test measures what years of stored games, and a slow card, cost.
package storage_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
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

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// median is in milliseconds.
func median(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
}

func timed(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

// family is a box, and 14 people who have played in its home room.
type family struct {
	*boxtest.Box
	phones []*boxtest.Phone
}

// afterGames returns a stopped box whose home room has that many finished games.
func afterGames(b *testing.B, program string, games int) family {
	f := family{Box: boxtest.Start(b, program, "--times=result=1ms")}
	for i := range 14 {
		f.phones = append(f.phones, boxtest.Join(b, f.URL, fmt.Sprint("Asha ", i)))
	}
	boxtest.StartGame(f.phones[0], f.phones[1])
	boxtest.Play(f.phones[0], f.phones[1], boxtest.GameEndingBy(engine.FiveCaptured, 1))
	must(b, f.Stop(os.Interrupt))

	s, err := store.Open(f.Data)
	must(b, err)
	var record party.Record
	must(b, s.Games(party.HomeCode, 0, func(_ int, game []byte) bool {
		must(b, json.Unmarshal(game, &record))
		return false
	}))
	// Too many to be alike within the 32 kB that gzip remembers.
	played := make([]string, min(games, 600))
	for i := range played {
		moves := boxtest.GameEndingBy([...]engine.Ending{engine.FiveCaptured, engine.TigersStuck, engine.NoCapture}[i%3], uint64(i))
		played[i] = strings.Trim(fmt.Sprint(moves), "[]")
	}
	change := saved.Change{Code: party.HomeCode, Games: map[int][]byte{}}
	for number := 2; number <= games; number++ {
		record.ID, record.Ended = rand.Text()[:len(record.ID)], time.Now().UTC().Truncate(time.Second)
		record.Players.Bagh, record.Players.Bakri = f.phones[number%14].ID, f.phones[(number+1+number/14%13)%14].ID
		record.Moves, record.Result.Number = played[number%len(played)], number
		change.Games[number], err = json.Marshal(record)
		if must(b, err); number%1000 == 0 || number == games {
			must(b, s.Save(change))
			clear(change.Games)
		}
	}
	must(b, s.Close())
	f.Restart() // which brings the points up to the games
	must(b, f.Stop(os.Interrupt))
	return f
}

func (f family) backups() []string {
	paths, _ := filepath.Glob(filepath.Join(f.Data, "backups", "*.gz")) // The pattern is good.
	return paths
}

// startAndRest waits out the automatic backup that follows a start.
func (f family) startAndRest(b *testing.B) {
	before := f.backups()
	f.Restart()
	for giveUp := time.Now().Add(boxtest.Patience); slices.Equal(f.backups(), before); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(giveUp) {
			b.Fatal("no backup followed the start")
		}
	}
}

func megabytes(b *testing.B, path string) float64 {
	file, err := os.Stat(path)
	must(b, err)
	return float64(file.Size()) / 1e6
}

// BenchmarkYearsOfPlay times the real program from its start to /healthz, with 10,000 games and with one, in turns.
func BenchmarkYearsOfPlay(b *testing.B) {
	program := boxtest.Build(b)
	young, old := afterGames(b, program, 1), afterGames(b, program, 10_000)
	var times [2][]time.Duration
	for b.Loop() {
		for range 15 {
			for i, box := range []family{young, old} {
				times[i] = append(times[i], timed(box.Restart))
				box.Kill()
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times[0]), "ms-ready-1-game")
	b.ReportMetric(median(times[1]), "ms-ready-10000-games")
	b.ReportMetric(megabytes(b, filepath.Join(old.Data, "mandlibox.db")), "MB-database")
	b.ReportMetric(megabytes(b, slices.Max(old.backups())), "MB-backup")
}
