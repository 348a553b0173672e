package render

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/teardown/teardown/api/v1alpha1"
)

const redrawEvery = 100 * time.Millisecond

// live redraws a frame below the lines that scroll. Between redraws the cursor
// rests on a blank line above the frame. A resize rewraps the frame to a height
// that cannot be known, but everything below the cursor is still ours to erase.
type live struct {
	w       io.Writer
	style   Style
	stop    func()
	drawing sync.WaitGroup

	mu      sync.Mutex
	board   board
	pending []v1alpha1.Event

	// shown is the frame on the screen. Only draw uses it.
	shown []string
}

func startLive(w io.Writer, style Style) *live {
	ctx, stop := context.WithCancel(context.Background())
	l := &live{w: w, style: style, stop: stop}
	l.drawing.Go(func() {
		wait.Until(func() { l.draw(false) }, redrawEvery, ctx.Done())
		l.draw(true)
	})
	return l
}

// Event never writes, so a slow or paused terminal does not hold a deletion up.
func (l *live) Event(e v1alpha1.Event) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.board.note(e)
	if e.Type != v1alpha1.EventStatus {
		l.pending = append(l.pending, e)
	}
}

func (l *live) Close() {
	l.stop()
	l.drawing.Wait()
}

func (l *live) draw(last bool) {
	style := l.style
	width, height, ok := windowSize(l.w)
	if !ok {
		width, height = cmp.Or(style.Width, 80), 24
	}
	// The last column is left free: terminals differ on whether filling it wraps.
	style.Width = max(width-1, 1)

	l.mu.Lock()
	var scrolled, frame []string
	for _, e := range l.pending {
		scrolled = append(scrolled, style.scrollLines(e, len(l.board.targets) > 1)...)
	}
	l.pending = nil
	if !last {
		frame = l.board.frame(style, height-1, time.Now())
	}
	l.mu.Unlock()
	if len(scrolled) == 0 && slices.Equal(frame, l.shown) {
		return
	}

	var out strings.Builder
	if len(l.shown) > 0 {
		// Erasing from the second line keeps tmux from taking it for a cleared screen and saving it.
		out.WriteString("\r\x1b[K\n\x1b[J\x1b[A")
	}
	for _, line := range scrolled {
		out.WriteString(line + "\r\n")
	}
	if len(frame) > 0 {
		// Wrapping is off meanwhile, in case the window has just shrunk.
		fmt.Fprintf(&out, "\x1b[?7l\r\n%s\x1b[?7h\r\x1b[%dA", strings.Join(frame, "\r\n"), len(frame))
	}
	l.shown = frame
	_, _ = io.WriteString(l.w, out.String())
}

func (s Style) scrollLines(e v1alpha1.Event, named bool) []string {
	sign, color := "·", faint
	switch e.Type {
	case v1alpha1.EventReleased, v1alpha1.EventDeleted, v1alpha1.EventRepaired:
		sign, color = "✓", green
	case v1alpha1.EventWarning, v1alpha1.EventForcing:
		sign, color = "!", yellow
	case eventCommand:
		return []string{"  " + s.paint(cyan, Text(e.Message))}
	case v1alpha1.EventDone:
		sign, color = "■", bold
	}
	text := e.Message
	if (named || e.Type == v1alpha1.EventDone) && e.Target.Name != "" {
		text = targetName(e.Target) + ": " + text
	}
	lines := wrap(prose(text), s.Width-2)
	for i, line := range lines {
		lines[i] = "  " + line
	}
	lines[0] = s.paint(color, sign) + lines[0][1:]
	return lines
}
