package render

import (
	"fmt"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
)

// The picture's measures, in pixels. Its text is monospace, so a label's width is known without a browser.
const (
	cellWidth  = 7.3
	lineHeight = 17
	boxPadding = 10
	boxGap     = 12
	boxIndent  = 28
	// pictureColumns is how many cells a row may take before its chain is split.
	pictureColumns = 46
)

// picture is a folded wait tree laid out as indented boxes, which suits narrow windows too.
type picture struct {
	Width, Height int
	Boxes         []box
	// Arrows is one SVG path from every box to those it waits for.
	Arrows string
}

type box struct {
	X, Y, Width, Height int
	// Label may be shortened; Title is whole.
	Label, Title, Cause, Tone string
}

func pictureOf(d v1alpha1.Deletion) picture {
	sign, _ := mark(d.State)
	var p picture
	var arrows strings.Builder
	for _, row := range treeRows(d, pictureColumns) {
		b := box{
			X: 1 + row.depth*boxIndent, Y: p.Height + 1, Height: lineHeight + boxPadding + 1,
			Label: clip(row.label, pictureColumns+10), Title: row.label,
		}
		if row.parent < 0 {
			b.Tone = "target"
		}
		if row.cause != "" {
			b.Cause, b.Tone, b.Height = sign+" "+row.cause, "warn", b.Height+lineHeight
			if d.State == v1alpha1.StateStuck {
				b.Tone = "bad"
			}
		}
		b.Width = int(float64(max(columns(b.Label), columns(b.Cause)))*cellWidth) + 2*boxPadding
		if row.parent >= 0 {
			from := p.Boxes[row.parent]
			fmt.Fprintf(&arrows, "M%d %dV%dH%dm-4-4l4 4-4 4", from.X+12, from.Y+from.Height, b.Y+14, b.X-2)
		}
		p.Boxes = append(p.Boxes, b)
		p.Width, p.Height = max(p.Width, b.X+b.Width+1), p.Height+b.Height+boxGap
	}
	p.Height -= boxGap - 2
	p.Arrows = arrows.String()
	return p
}
