//go:build bench && linux

package storage_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

// tables fetches what a phone shows after a result, and returns the number of games that it counts.
func (f family) tables(b *testing.B) int {
	var records view.Records
	phone := f.phones[0]
	must(b, phone.Get(phone.RoomPath("/records"), &records))
	must(b, phone.Get(phone.RoomPath("/games"), nil))
	return records.Wins.Bagh + records.Wins.Bakri + records.Draws
}

// BenchmarkAResult times a resignation, and the tables and list of games fetched after it, in a room
// with 1,000 games and in one with 100,000, in turns. They should cost the same.
func BenchmarkAResult(b *testing.B) {
	program := boxtest.Build(b)
	boxes := []family{afterGames(b, program, 1000), afterGames(b, program, 100_000)}
	var games [2]int
	var first [2]time.Duration
	for i, box := range boxes {
		box.startAndRest(b)
		first[i] = timed(func() { games[i] = box.tables(b) })
		box.phones[0].Connect()
		box.phones[1].Connect()
	}
	var times [2][]time.Duration
	for b.Loop() {
		for range 25 {
			for i, box := range boxes {
				game := boxtest.StartGame(box.phones[0], box.phones[1])
				times[i] = append(times[i], timed(func() {
					box.phones[1].Do(boxtest.Command{"type": "resign", "game": game.ID})
					if games[i]++; box.tables(b) != games[i] {
						b.Fatal("the tables have not counted the game")
					}
				}))
			}
			time.Sleep(300 * time.Millisecond) // A phone may send ten commands a second.
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times[0]), "ms-after-1000")
	b.ReportMetric(median(times[1]), "ms-after-100000")
	b.ReportMetric(median(times[1])/median(times[0]), "x")
	b.ReportMetric(first[0].Seconds()*1000, "ms-first-tables-1000")
	b.ReportMetric(first[1].Seconds()*1000, "ms-first-tables-100000")
}

// BenchmarkRewriting100000Games gives the most memory that the box has held, from its start to the end of
// each job. The baseline is a start, its automatic backup and a count of the tables.
// Deleting a person should stay under 100 MB.
func BenchmarkRewriting100000Games(b *testing.B) {
	box := afterGames(b, boxtest.Build(b), 100_000)
	phone := box.phones[0]
	ask := func(route string, body any) {
		pin, err := owner.PIN(box.Data)
		must(b, err)
		must(b, phone.Post("/api/owner/unlock", map[string]string{"pin": pin}, nil))
		must(b, phone.Post("/api/owner"+route, body, nil))
	}
	measure := func(name string, job func()) {
		box.startAndRest(b)
		box.tables(b)
		if took := timed(job); name != "start" {
			b.ReportMetric(took.Seconds(), "s-"+name)
		}
		b.ReportMetric(boxtest.Megabytes(b, box.Box, "VmHWM"), "MB-"+name)
	}
	for b.Loop() {
		backup, err := os.ReadFile(slices.Max(box.backups()))
		must(b, err)
		measure("start", func() {})
		measure("delete", func() { ask("/rooms/HOME/forget", map[string]string{"player": box.phones[5].ID}) })
		measure("restore", func() { ask("/restore", backup) })
		measure("mend", func() {
			box.Kill()
			file, err := os.OpenFile(filepath.Join(box.Data, "mandlibox.db"), os.O_WRONLY, 0)
			must(b, err)
			_, err = file.WriteAt(make([]byte, 1<<20), 10<<20)
			must(b, err)
			must(b, file.Close())
			box.Restart()
		})
		if phone.Snapshot().Site.Recovered == "" || box.tables(b) != 100_000 {
			b.Fatal("the damage was not mended")
		}
	}
	b.ReportMetric(0, "ns/op")
}
