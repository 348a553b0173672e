package faults

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/teardown/teardown/test/fixture"
)

// A limit on file size cuts a write short as a full disk does, and needs no privilege.
func TestFullDisk(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name string
		at   match
		// room is the largest file that can be written from then on.
		room     uint64
		released bool
	}{
		{"from the start", request(http.MethodGet, "hostedclusters", ""), 0, false},
		{"room for half a record", request(http.MethodGet, "hostedclusters", ""), 1000, false},
		{"after the first layer", request(http.MethodPatch, "azuremachines", ""), 1000, true},
		{"before finalize", request(http.MethodDelete, "secrets", ""), 1000, true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			tr := forced(t, still)
			pid := make(chan int, 1)
			tr.Proxy.Set(ahead(t, tc.at, func(t fixture.T) {
				fixture.Must(t, unix.Prlimit(<-pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: tc.room, Max: tc.room}, nil))
			}))
			run := tr.User.Start(tr.Command...)
			pid <- run.PID()
			run.Wait().Expect(1, "write the record", "--record-dir")

			still.Get(t, tr.ControlPlaneNamespace)
			made, recorded := tr.Referee.Releases.Load(), tr.Record().Get("status.releases.#").Int()
			if (made > 0) != tc.released || recorded != made {
				t.Errorf("%d releases were made and %d recorded; want some: %t", made, recorded, tc.released)
			}
			if left, _ := filepath.Glob(filepath.Join(tr.Referee.RecordDir, ".*.tmp")); len(left) > 0 {
				t.Errorf("half-written files are left: %v", left)
			}
			tr.Converge()
		})
	}
}

func TestUnreadableRecordStopsTheRun(t *testing.T) {
	t.Parallel()
	tr := onGrounds(t)
	killAt(t, tr, tr.Proxy, request(http.MethodPost, "teardownrecords", ""), false)
	path := filepath.Join(tr.Referee.RecordDir, fmt.Sprint(tr.Record().Get("metadata.name"), ".json"))
	fixture.Must(t, os.Truncate(path, 100))
	untouched := tr.Remember(t)
	tr.User.Run(tr.Command...).Expect(1, "not a readable record")
	untouched.AssertUntouched(t)

	fixture.Must(t, os.Remove(path))
	tr.Converge()
}
