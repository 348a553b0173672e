package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/render/rendertest"
	"github.com/teardown/teardown/internal/synopsis"
)

func status(name string, machines int) v1alpha1.Event {
	d := rendertest.Azure(name, machines)
	return v1alpha1.Event{
		Type: v1alpha1.EventStatus, Target: d.Target, Message: synopsis.Awaited(d), Deletion: &d, Remaining: len(d.Tree),
		Deadline: rendertest.Ago(-90 * time.Second), Force: true,
	}
}

func logged(t *testing.T, mode string, events ...v1alpha1.Event) string {
	t.Helper()
	var out bytes.Buffer
	p := NewProgress(&out, mode, testStyle(0))
	for _, e := range events {
		p.Event(e)
	}
	p.Close()
	return out.String()
}

func TestLogsPrintOneLinePerChange(t *testing.T) {
	larch := status("larch", 3)
	released := v1alpha1.Event{Type: v1alpha1.EventReleased, Target: larch.Target, Count: 1, Grounds: v1alpha1.GroundsGone, Message: "released 1 finalizer (Gone)"}
	events := []v1alpha1.Event{
		larch, status("birch", 3), larch, released, released, status("larch", 2), {Type: v1alpha1.EventWarning, Message: "slow"},
	}
	want := `09:30:00Z HostedCluster clusters/larch: waiting for 3 AzureMachines (CredentialsInvalid); 10 left; force in 1m30s
09:30:00Z HostedCluster clusters/birch: waiting for 3 AzureMachines (CredentialsInvalid); 10 left; force in 1m30s
09:30:00Z HostedCluster clusters/larch: released 1 finalizer (Gone)
09:30:00Z HostedCluster clusters/larch: released 1 finalizer (Gone)
09:30:00Z HostedCluster clusters/larch: waiting for 2 AzureMachines (CredentialsInvalid); 8 left; force in 1m30s
09:30:00Z warning: slow
`
	for mode, want := range map[string]string{"plain": want, "auto": want, "none": ""} {
		if diff := cmp.Diff(want, logged(t, mode, events...)); diff != "" {
			t.Errorf("%s:\n%s", mode, diff)
		}
	}
	var types []v1alpha1.EventType
	for line := range strings.Lines(logged(t, "json", events...)) {
		var e v1alpha1.Event
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			t.Fatal(err)
		}
		types = append(types, e.Type)
	}
	if got := fmt.Sprint(types); got != "[Status Status Released Released Status Warning]" {
		t.Errorf("JSON Lines hold %s", got)
	}
}

func TestLogsTellOfAMovedDeadline(t *testing.T) {
	first, nudged, moved := status("larch", 2), status("larch", 2), status("larch", 2)
	nudged.Deadline, moved.Deadline = rendertest.Ago(-95*time.Second), rendertest.Ago(-10*time.Minute)
	if out := logged(t, "plain", first, nudged, moved); strings.Count(out, "\n") != 2 || !strings.Contains(out, "force in 10m") {
		t.Errorf("want the first and the last deadline, got:\n%s", out)
	}
}

func TestConcurrentEventsAllArrive(t *testing.T) {
	for _, mode := range []string{"tty", "plain", "json"} {
		var out bytes.Buffer
		p := NewProgress(&out, mode, Style{})
		var wg sync.WaitGroup
		for i := range 50 {
			wg.Go(func() {
				e := status(fmt.Sprint("c", i), 2)
				p.Event(e)
				p.Event(v1alpha1.Event{Type: v1alpha1.EventDone, Target: e.Target, Message: "finished"})
			})
		}
		wg.Wait()
		p.Close()
		p.Close()
		if n := strings.Count(out.String(), "finished"); n != 50 {
			t.Errorf("%s: %d of 50 events arrived", mode, n)
		}
	}
}

func TestFrameFitsEveryWindow(t *testing.T) {
	var one, many, sweep board
	tangled := rendertest.Tangled("名前がとても長いクラスター")
	one.note(v1alpha1.Event{Type: v1alpha1.EventStatus, Target: tangled.Target, Deletion: &tangled, Message: strings.Repeat("long", 90), Remaining: 9})
	for i := range 37 {
		many.note(status(fmt.Sprint("ci-", i), 2))
	}
	sweep.note(v1alpha1.Event{Type: v1alpha1.EventStatus, Message: "deleting VMs", Remaining: 120})
	for _, b := range []*board{&one, &many, &sweep} {
		for width := 1; width < 90; width++ {
			for _, height := range []int{1, 2, 3, 5, 23} {
				frame := b.frame(Style{Width: width, Color: true}, height, rendertest.Now())
				if len(frame) == 0 || len(frame) > height {
					t.Fatalf("%d lines in a window of %d", len(frame), height)
				}
				for _, line := range frame {
					if columns(colors.ReplaceAllString(line, "")) > width {
						t.Fatalf("%q is wider than %d", line, width)
					}
				}
			}
		}
	}
}

// recorder keeps each write, which for the live view is one redraw.
type recorder struct {
	mu     sync.Mutex
	writes []string
}

func (r *recorder) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.writes = append(r.writes, string(p))
	return len(p), nil
}

func TestLiveViewTicksOnceASecondAndErasesItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out recorder
		p := startLive(&out, Style{})
		e := status("larch", 40)
		e.Deadline, e.Deletion.DeletingSince = &metav1.Time{Time: time.Now().Add(2 * time.Second)}, nil
		for range 1000 {
			p.Event(e)
		}
		time.Sleep(5 * time.Second)
		p.Close()

		want := []string{"84 left · force in 2s", "force in 1s", "forcing", "\x1b[J"}
		if len(out.writes) != len(want) {
			t.Fatalf("%d redraws, want %d: %q", len(out.writes), len(want), out.writes)
		}
		for i, write := range out.writes {
			if !strings.Contains(write, want[i]) || strings.Contains(write, "40 AzureMachines  ✗") != (i < 3) {
				t.Errorf("redraw %d is %q, want %q", i, write, want[i])
			}
		}
	})
}
