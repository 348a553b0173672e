package render

import (
	"io"
	"strings"
)

// Table prints aligned columns. Cells are escaped and never shortened. The header may be nil.
func Table(w io.Writer, header []string, rows [][]string) error {
	var s sheet
	s.table(header, rows)
	return s.writeTo(w)
}

func (s *sheet) table(header []string, rows [][]string) {
	if len(header) > 0 {
		rows = append([][]string{header}, rows...)
	}
	// One huge cell pushes its own row out of line, instead of padding every row.
	const widest = 200
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			if n := columns(Text(cell)); n <= widest {
				widths[i] = max(widths[i], n)
			}
		}
	}
	for n, row := range rows {
		var b strings.Builder
		for i, cell := range row {
			cell = Text(cell)
			b.WriteString(cell + strings.Repeat(" ", max(widths[i]-columns(cell), 0)+2))
		}
		line := strings.TrimRight(b.String(), " ")
		if n == 0 && len(header) > 0 {
			line = s.paint(faint, line)
		}
		s.put(line)
	}
}
