package render

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Progress shows events as they happen. It is safe for concurrent use. Write
// errors are dropped: whether they stop a run is for the writer to say.
type Progress interface {
	// Event may keep the event's Deletion, which must not change afterwards.
	Event(v1alpha1.Event)
	// Close erases a live view. Call it before printing anything else; it may be called twice.
	Close()
}

// NewProgress returns the view that mode names: "tty" redraws in place, "plain"
// prints a line per change, "json" prints JSON Lines and "none" nothing. "auto"
// is tty on a terminal that can redraw, and plain elsewhere.
func NewProgress(w io.Writer, mode string, style Style) Progress {
	switch {
	case mode == "tty", mode == "auto" && takesEscapes(w):
		return advise(startLive(w, style))
	case mode == "json":
		return newLog(func(e v1alpha1.Event) { EventJSON(w, e) })
	case mode == "none":
		return newLog(func(v1alpha1.Event) {})
	default:
		return advise(newLog(func(e v1alpha1.Event) { _, _ = io.WriteString(w, plainLine(e, style)) }))
	}
}

// EventJSON prints an event as one of JSON Lines.
func EventJSON(w io.Writer, e v1alpha1.Event) { _ = writeJSON(w, e, "") }

// eventLog prints events one at a time, except for a Status that says nothing new.
type eventLog struct {
	mu    sync.Mutex
	write func(v1alpha1.Event)
	last  map[v1alpha1.Ref]v1alpha1.Event
}

func newLog(write func(v1alpha1.Event)) *eventLog {
	return &eventLog{write: write, last: map[v1alpha1.Ref]v1alpha1.Event{}}
}

func (l *eventLog) Event(e v1alpha1.Event) {
	e.Deletion = nil
	l.mu.Lock()
	defer l.mu.Unlock()
	switch e.Type {
	case v1alpha1.EventStatus:
		if last, seen := l.last[targetKey(e)]; seen && repeats(last, e) {
			return
		}
		l.last[targetKey(e)] = e
	case v1alpha1.EventDone:
		delete(l.last, targetKey(e))
	}
	l.write(e)
}

func (l *eventLog) Close() {}

// repeats reports whether a Status says what the last one did. A deadline that
// stretches moves with every event, so only a move of a minute is news.
func repeats(last, e v1alpha1.Event) bool {
	if statusText(last) != statusText(e) || last.Force != e.Force || last.Deadline.IsZero() != e.Deadline.IsZero() {
		return false
	}
	return e.Deadline.IsZero() || e.Deadline.Sub(last.Deadline.Time).Abs() < time.Minute
}

// targetKey leaves out the UID, which the first events of a run may not know.
func targetKey(e v1alpha1.Event) v1alpha1.Ref {
	return v1alpha1.Ref{Kind: e.Target.Kind, Namespace: e.Target.Namespace, Name: e.Target.Name}
}

func statusText(e v1alpha1.Event) string {
	if e.Remaining > 0 {
		return fmt.Sprintf("%s; %d left", e.Message, e.Remaining)
	}
	return e.Message
}

// countdown says what the end of the grace period brings and when, or "".
func countdown(e v1alpha1.Event, now time.Time) string {
	if e.Deadline.IsZero() {
		return ""
	}
	left := (e.Deadline.Sub(now) + time.Second - 1).Truncate(time.Second)
	switch {
	case left <= 0 && e.Force:
		return "forcing"
	case left <= 0:
		return "grace period over"
	case e.Force:
		return "force in " + left.String()
	}
	return "giving up in " + left.String()
}

func plainLine(e v1alpha1.Event, style Style) string {
	at := e.Time.Time
	if at.IsZero() {
		at = style.now()
	}
	text := e.Message
	switch e.Type {
	case v1alpha1.EventStatus:
		text = statusText(e)
		if c := countdown(e, at); c != "" {
			text += "; " + c
		}
	case eventCommand:
		return at.UTC().Format("15:04:05Z ") + Text(text) + "\n"
	case v1alpha1.EventWarning:
		text = "warning: " + text
	}
	if e.Target.Name != "" {
		text = e.Target.String() + ": " + text
	}
	return at.UTC().Format("15:04:05Z ") + prose(text) + "\n"
}
