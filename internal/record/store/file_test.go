package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// put writes a record under any name, after replacing pairs of strings in its text.
func put(t *testing.T, files Files, name string, r *record.Record, replace ...string) (text string) {
	t.Helper()
	data, err := json.Marshal(r)
	must(t, err)
	text = strings.NewReplacer(replace...).Replace(string(data))
	must(t, os.WriteFile(files.path(name), []byte(text), 0o600))
	return text
}

func numbered(i int) *record.Record {
	other := target
	other.Name, other.UID = fmt.Sprint("c", i), types.UID(fmt.Sprint(i))
	return record.New(other)
}

var anyLarch = v1alpha1.Ref{APIVersion: target.APIVersion, Kind: target.Kind, Namespace: target.Namespace, Name: target.Name}

func TestALaterReleasesFileIsShownAndNeverWritten(t *testing.T) {
	for _, later := range [][]string{{`"left":`, `"legalHold":true,"left":`}, {`"state":"Unknown"`, `"state":"Protected"`}, {"v1alpha1", "v2"}} {
		files, r := Files{Dir: t.TempDir()}, recordWith(gone, leak)
		text := put(t, files, r.Name, r, later...)
		got, err := files.Get(t.Context(), r.Name)
		if err != nil || got.Flaw == nil || len(record.Leaks(got, false)) != 1 {
			t.Fatalf("with %s: got %+v and %v", later[1], got, err)
		}
		if _, err := files.Save(t.Context(), r); err == nil || !strings.Contains(err.Error(), "upgrade teardown") {
			t.Errorf("with %s: a save over it gave %v", later[1], err)
		}
		if _, err := (Files{Dir: t.TempDir()}).Save(t.Context(), got); err == nil {
			t.Errorf("with %s: it was saved elsewhere, without that", later[1])
		}
		if after, _ := os.ReadFile(files.path(r.Name)); string(after) != text {
			t.Errorf("with %s: the file became %s", later[1], after)
		}
	}
}

func TestADamagedRecordIsNotAnsweredByANamesakesOrChargedToANeighbour(t *testing.T) {
	files, earlier := Files{Dir: t.TempDir()}, recordWith(gone)
	put(t, files, earlier.Name, earlier)
	put(t, files, numbered(1).Name, numbered(1), "{", "")
	must(t, os.Mkdir(files.path("stray"), 0o700))
	if got, err := Latest(t.Context(), files, anyLarch, "", ""); err != nil || got.Name != earlier.Name {
		t.Errorf("beside a neighbour's damaged record: got %v and %v", got, err)
	}
	name := record.Prefix(target) + "0123456789ab"
	put(t, files, name, earlier, "{", "")
	if _, err := Latest(t.Context(), files, anyLarch, "", ""); err == nil || !strings.Contains(err.Error(), name) {
		t.Errorf("beside a namesake's: got %v", err)
	}
	if records, damaged, err := files.List(t.Context(), nil); len(records) != 1 || len(damaged) != 3 || err != nil {
		t.Errorf("got %d records, %q and %v", len(records), record.Flaws(damaged), err)
	}
}

func TestAHeadThatWasSavedWithoutItsPartsIsDamaged(t *testing.T) {
	files, head := Files{Dir: t.TempDir()}, recordWith(gone)
	head.Status.Parts, head.Status.Leaks = []string{head.Name + "-part"}, 3000
	put(t, files, head.Name, head)
	if records, damaged, err := files.List(t.Context(), nil); len(records) != 0 || len(damaged) != 1 || err != nil {
		t.Errorf("got %d records, %q and %v", len(records), record.Flaws(damaged), err)
	}
	if _, err := files.Save(t.Context(), recordWith(gone)); err == nil || !strings.Contains(err.Error(), "lost a part") {
		t.Errorf("a save over it: %v", err)
	}
}

func TestARecordIsFoundOnceUnderAnyNames(t *testing.T) {
	files, r := Files{Dir: t.TempDir()}, recordWith(gone, leak)
	for _, name := range []string{"backup", r.Name + " (1)", r.Name + " copy", r.Name} {
		put(t, files, name, r)
		records, _, err := files.List(t.Context(), nil)
		if err != nil || len(records) != 1 || records[0].Name != r.Name {
			t.Fatalf("with %s too: got %v and %v", name, records, err)
		}
		for _, ref := range []v1alpha1.Ref{target, anyLarch} {
			if got, err := Latest(t.Context(), files, ref, "", ""); err != nil || got.Name != r.Name {
				t.Errorf("with %s too: the latest is %v, %v", name, got, err)
			}
		}
	}
	_, err := files.Save(t.Context(), recordWith(swept))
	must(t, err)
	if records, _, _ := files.List(t.Context(), nil); records[0].Status.Leaks != 0 {
		t.Error("a copy that is behind opened a leak again")
	}
}

// counted is a folder that counts what is asked of it.
type counted struct {
	Files
	listings, reads int
}

func (c *counted) versions(ctx context.Context) (map[string]string, error) {
	c.listings++
	return c.Files.versions(ctx)
}

func (c *counted) read(ctx context.Context, names []string) ([]*record.Record, error) {
	c.reads += len(names)
	return c.Files.read(ctx, names)
}

func TestLookUpsShareAListingAndWhatWasRead(t *testing.T) {
	const stored = 3 * few
	x := &Index{}
	folder := &counted{Files: Files{Dir: t.TempDir(), Index: x}}
	for i := range stored {
		put(t, folder.Files, numbered(i).Name, numbered(i))
	}
	expect := func(wanted Filter, found, listings, reads int) {
		t.Helper()
		got, err := x.find(t.Context(), folder, wanted)
		if err != nil || len(got) != found || folder.listings != listings || folder.reads != reads {
			t.Fatalf("found %d with %d listings and %d reads, and %v", len(got), folder.listings, folder.reads, err)
		}
	}
	each := func(string) bool { return true }
	expect(func(name string) bool { return name == numbered(1).Name }, 1, 1, 1)
	expect(each, stored, 2, 1+stored)
	expect(each, stored, 3, 1+stored)

	x.listedAt = time.Now().Add(time.Hour)
	_, err := folder.Save(t.Context(), numbered(stored))
	must(t, err)
	put(t, folder.Files, numbered(stored+1).Name, numbered(stored+1))
	expect(each, stored+1, 3, 2+stored)
	x.listedAt = time.Time{}
	expect(each, stored+2, 4, 4+stored)
}

func TestAHeldLockIsAnnouncedAndNotWaitedForTwice(t *testing.T) {
	told := 0
	files := Files{Dir: t.TempDir(), Waiting: func(string) { told++ }}
	lock := lockOf(files.Dir)
	lock.announceAfter, lock.giveUpAfter = time.Millisecond, time.Millisecond
	other := flock.New(lock.path)
	must(t, other.Lock())
	for range 2 {
		if _, err := files.Save(t.Context(), recordWith()); err == nil || !strings.Contains(err.Error(), lock.path) || told != 1 {
			t.Fatalf("got %v after %d announcements", err, told)
		}
	}
	must(t, other.Unlock())
	_, err := files.Save(t.Context(), recordWith())
	must(t, err)

	lock.giveUpAfter = time.Hour
	must(t, other.Lock())
	ctx, interrupt := context.WithCancel(t.Context())
	files.Waiting = func(string) { interrupt() }
	if _, err := files.Save(ctx, recordWith()); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted wait gave %v", err)
	}
	files.Waiting = func(string) { must(t, other.Close()) }
	_, err = files.Save(t.Context(), recordWith())
	must(t, err)
}

func TestAdviceFitsTheFailure(t *testing.T) {
	for cause, want := range map[error]string{syscall.ENOSPC: "; make room", syscall.EACCES: "writable", syscall.EROFS: "writable", syscall.EIO: "; choose another"} {
		if err := notWritten(&fs.PathError{Err: cause}); !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
