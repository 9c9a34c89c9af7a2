package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/store/internal/boltfile"
)

func held(t *testing.T, data source) contents {
	t.Helper()
	all := newContents()
	must(t, data(all.add))
	delete(all[settingsBucket], recoverySetting)
	return all
}

// aheadOfItsBackup has, since its last backup, new games, a struck game, and deletions of every kind.
func aheadOfItsBackup(t *testing.T) directory {
	t.Helper()
	dir, _ := backedUp(t)
	s := open(t, string(dir))
	s.stop()
	must(t, s.Save(finish("GONE", 1)))
	s.backUpIfChanged()
	for n := 41; n <= 50; n++ {
		must(t, s.Save(finish("HOME", n)))
	}
	must(t, s.Save(saved.Change{Code: "HOME", Games: map[int][]byte{7: []byte(`{"struck":true}`)}}))
	must(t, s.Save(finish("BRIEF", 1)))
	must(t, s.Save(saved.Change{Code: "BRIEF", Delete: true}, saved.Change{Code: "GONE", Delete: true}))
	must(t, s.Save(saved.Change{Code: "K7PX", Delete: true}, finish("K7PX", 77)))
	must(t, s.Save(saved.Change{People: map[string][]byte{"bela": nil, "chand": []byte(`{"face":3}`)}}))
	must(t, s.SetSetting("name", ""))
	pullPlug(t, s)
	return dir
}

// sealedIn maps each address to its frame in a sound database, the deletions among them.
func sealedIn(t *testing.T, file []byte) map[string][]byte {
	t.Helper()
	tree, err := boltfile.Latest(bytes.NewReader(file), int64(len(file)))
	must(t, err)
	sealed := map[string][]byte{}
	must(t, tree.Walk(bytes.NewReader(file), func(bucket string, key, value []byte) error {
		sealed[address(bucket, key)] = bytes.Clone(value)
		return nil
	}))
	return sealed
}

func TestDamageLosesOnlyWhatIsDamaged(t *testing.T) {
	dir := aheadOfItsBackup(t)
	sound := read(t, dir.database())
	want, sealed := held(t, scanFile(dir.database())), sealedIn(t, sound)
	last, _, err := lastGoodBackup(dir)
	must(t, err)
	backup := held(t, last.each)
	pages := len(bytes.TrimRight(sound, "\x00"))/boltfile.PageSize + 1

	holes := 0
	for seed := range uint64(300) {
		random, file := rand.New(rand.NewPCG(seed, 0)), bytes.Clone(sound)
		for range 1 + random.IntN(8) {
			page := file[random.IntN(pages)*boltfile.PageSize:][:boltfile.PageSize]
			switch sector := 512 * random.IntN(8); seed % 5 {
			case 0:
				page[random.IntN(len(page))] ^= 1 << random.IntN(8)
			case 1: // where the page's structure is
				page[random.IntN(64)] ^= 1 << random.IntN(8)
			case 2:
				clear(page[sector:])
			case 3:
				_, _ = rand.NewChaCha8([32]byte{byte(seed)}).Read(page[:sector+512])
			case 4: // a write that went astray
				copy(page, sound[random.IntN(pages)*boltfile.PageSize:])
			}
		}
		must(t, os.WriteFile(dir.database(), file, 0o600))
		salvaged, _, err := salvage(dir)
		must(t, err)
		got := held(t, salvaged.each)

		survives := func(name string) bool { return bytes.Contains(file, sealed[name]) }
		must(t, want.each(func(bucket string, key, value []byte) error {
			found, older := got[bucket][string(key)], backup[bucket][string(key)]
			switch {
			case bytes.Equal(found, value):
			case survives(address(bucket, key)) || bytes.Equal(older, value):
				return fmt.Errorf("seed %d: %q is whole in the file or the backup, but is now %.40q", seed, address(bucket, key), found)
			case found == nil && older != nil && !bytes.HasPrefix(key, []byte("K7PX")):
				return fmt.Errorf("seed %d: the backup did not fill %q", seed, address(bucket, key))
			default:
				holes++
			}
			return nil
		}))
		must(t, got.each(func(bucket string, key, _ []byte) error {
			if want[bucket][string(key)] == nil && survives(address(deletedBucket, deletionKey(bucket, key))) && len(got[bucket][string(key)]) > 0 {
				return fmt.Errorf("seed %d: %q is back from the dead", seed, address(bucket, key))
			}
			return nil
		}))
	}
	if holes == 0 {
		t.Error("nothing newer than the backup was ever hit, so this has shown too little")
	}
}

func TestOneBadBitInAnOldGameCostsNothing(t *testing.T) {
	dir := aheadOfItsBackup(t)
	s := open(t, string(dir))
	want := dump(t, s)
	pullPlug(t, s)
	old := finish("HOME", 3).Games[3]
	spoil(t, dir, func(b []byte) []byte { return bytes.ReplaceAll(b, old, append([]byte{old[0] ^ 1}, old[1:]...)) })
	s = open(t, string(dir))
	wantRecovery(t, s, true)
	wantDump(t, s, want)
}

func TestWithNoBackupAllThatIsWholeIsKept(t *testing.T) {
	dir := aheadOfItsBackup(t)
	s := open(t, string(dir))
	want := dump(t, s)
	pullPlug(t, s)
	must(t, dir.backups().prune(0))
	spoil(t, dir, func(b []byte) []byte {
		clear(b[:2*boltfile.PageSize])
		return b
	})
	s = open(t, string(dir))
	wantRecovery(t, s, true)
	wantDump(t, s, want)
}

func TestGamesOutliveTheirRoomsTableAndRoster(t *testing.T) {
	dir, _ := backedUp(t)
	must(t, dir.backups().prune(0))
	spoil(t, dir, func(b []byte) []byte {
		return bytes.ReplaceAll(damages["points changed"](b), []byte(`{"game":`), []byte(`{"gone":`))
	})
	rooms, err := open(t, string(dir)).Rooms()
	if err != nil || len(rooms) != 2 || slices.ContainsFunc(rooms, func(r saved.Room) bool { return len(r.Table)+len(r.Roster) > 0 || r.LastGame != 40 }) {
		t.Errorf("the rooms are %+v: %v", rooms, err)
	}
}

func TestACutBetweenTheRenamesOfARecoveryLosesNothing(t *testing.T) {
	dir := aheadOfItsBackup(t)
	spoil(t, dir, damages["a move changed"])
	s := open(t, string(dir))
	want := dump(t, s)
	pullPlug(t, s)
	must(t, os.Rename(dir.database(), dir.newDatabase()))
	s = open(t, string(dir))
	wantDump(t, s, want)
	wantRecovery(t, s, true)
}
