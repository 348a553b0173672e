package render

import (
	"strings"
	"sync"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/synopsis"
)

// eventCommand is a line of progress that is a command to paste. No engine sends one.
const eventCommand v1alpha1.EventType = "Command"

// advising tells a person of each fault that is known early, and its fix, as soon as a status shows it.
// Otherwise they would sit through the grace period before the summary said so.
type advising struct {
	Progress
	mu sync.Mutex
	// told holds the stories that have been told. The targets of a bulk run share them.
	told map[synopsis.Story]bool
}

func advise(p Progress) *advising { return &advising{Progress: p, told: map[synopsis.Story]bool{}} }

func (a *advising) Event(e v1alpha1.Event) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.Progress.Event(e)
	if e.Type != v1alpha1.EventStatus || e.Deletion == nil {
		return
	}
	for _, g := range synopsis.Groups(e.Deletion.Early()) {
		b, story := g[0], synopsis.StoryOf(g[0])
		if a.told[story] {
			continue
		}
		a.told[story] = true
		tell := func(sort v1alpha1.EventType, message string) {
			if message != "" {
				a.Progress.Event(v1alpha1.Event{Time: e.Time, Type: sort, Target: e.Target, Message: message})
			}
		}
		tell(v1alpha1.EventInfo, strings.TrimSpace(causeWords(b.Cause, b.Likely)+": "+g.Label()+": "+b.Summary))
		if b.Remedy.Summary != "" {
			tell(v1alpha1.EventInfo, "Fix: "+remedyWords(b.Remedy))
		}
		tell(eventCommand, b.Remedy.Command)
	}
}
