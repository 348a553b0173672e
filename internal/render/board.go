package render

import (
	"fmt"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
)

// board is what the live view knows of a run. It reads no clock and writes nothing.
type board struct{ targets []*tracked }

type tracked struct {
	// status is the latest Status event; before the first, only its Target is set.
	status   v1alpha1.Event
	released int
	done     bool
}

func (b *board) note(e v1alpha1.Event) {
	t, known := lo.Find(b.targets, func(t *tracked) bool { return targetKey(t.status) == targetKey(e) })
	if !known {
		if e.Target.Name == "" && e.Type != v1alpha1.EventStatus {
			return // about the run, not about a target
		}
		t = &tracked{status: v1alpha1.Event{Target: e.Target}}
		b.targets = append(b.targets, t)
	}
	switch e.Type {
	case v1alpha1.EventStatus:
		t.status, t.done = e, false
	case v1alpha1.EventReleased:
		t.released += e.Count
	case v1alpha1.EventDone:
		t.status.Deletion, t.done = nil, true
	}
}

// frame returns at most height lines, none wider than the style's Width.
func (b *board) frame(s Style, height int, now time.Time) []string {
	running := lo.Reject(b.targets, func(t *tracked, _ int) bool { return t.done })
	released := lo.SumBy(b.targets, func(t *tracked) int { return t.released })
	switch {
	case len(running) == 0 || height <= 0:
		return nil
	case len(b.targets) == 1:
		return running[0].frame(s, height, now)
	}
	total := fmt.Sprintf("%d of %d done", len(b.targets)-len(running), len(b.targets))
	if released > 0 {
		total += fmt.Sprintf(" · %d released", released)
	}
	return s.fit(s.roster(running, now), []string{s.paint(bold, clip(total, s.Width))}, height)
}

func (t *tracked) frame(s Style, height int, now time.Time) []string {
	e := t.status
	body := s.fitted(bold, Text(strings.TrimSpace(e.Target.String())))
	if d := e.Deletion; d != nil {
		body = append(s.fitted(bold, Text(headline(*d, now))), s.treeLines(treeRows(*d, s.Width)[1:], d.State, true)...)
	}
	foot := s.fitted(normal, clip(prose(e.Message), 2*s.Width))
	var counts []string
	if e.Remaining > 0 {
		counts = append(counts, fmt.Sprintf("%d left", e.Remaining))
	}
	if t.released > 0 {
		counts = append(counts, fmt.Sprintf("%d released", t.released))
	}
	if c := countdown(e, now); c != "" {
		counts = append(counts, c)
	}
	foot = append(foot, s.fitted(urgency(e), strings.Join(counts, " · "))...)
	return s.fit(body, foot, height)
}

// fitted breaks an escaped text into lines, none wider than the style's Width.
func (s Style) fitted(color ink, text string) []string {
	if text == "" {
		return nil
	}
	return lo.Map(wrap(text, s.Width), func(line string, _ int) string { return s.paint(color, clip(line, s.Width)) })
}

func urgency(e v1alpha1.Event) ink {
	if e.Force && e.Deadline != nil {
		return yellow
	}
	return faint
}

// roster gives each target a line. The countdown comes before the message, so a narrow window keeps it.
func (s Style) roster(targets []*tracked, now time.Time) []string {
	names, clocks := make([]string, len(targets)), make([]string, len(targets))
	nameWidth, clockWidth := 0, 0
	for i, t := range targets {
		names[i] = clip(Text(strings.TrimPrefix(targetName(t.status.Target), "/")), s.Width/2)
		nameWidth = max(nameWidth, columns(names[i])+2)
		clocks[i] = countdown(t.status, now)
		if clocks[i] != "" {
			clockWidth = max(clockWidth, columns(clocks[i])+2)
		}
	}
	lines := make([]string, len(targets))
	for i, t := range targets {
		name := clip(names[i]+strings.Repeat(" ", nameWidth-columns(names[i])), s.Width)
		clock := clip(fmt.Sprintf("%-*s", clockWidth, clocks[i]), s.Width-columns(name))
		lines[i] = name + s.paint(urgency(t.status), clock) + clip(prose(statusText(t.status)), s.Width-columns(name+clock))
	}
	return lines
}

// fit shortens body, and only then foot, to height lines in all.
func (s Style) fit(body, foot []string, height int) []string {
	room := height - len(foot)
	switch {
	case room <= 0:
		return foot[-room:]
	case len(body) > room && room > 1:
		more := "… " + humanize.Count(len(body)-room+1, "more line")
		body = append(body[:room-1], s.paint(faint, clip(more, s.Width)))
	case len(body) > room:
		body = body[:room]
	}
	return append(body, foot...)
}
