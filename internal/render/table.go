package render

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/samber/lo"
)

const widestColumn = 200

// Table prints aligned columns. Cells are escaped and never shortened. With no rows it prints nothing.
func Table(w io.Writer, header []string, rows [][]string) error {
	var s sheet
	s.table(header, rows)
	return s.writeTo(w)
}

// table adds a paragraph of aligned columns, unless there are no rows.
func (s *sheet) table(header []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	s.space()
	var aligned strings.Builder
	w := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range append([][]string{header}, rows...) {
		cells := lo.Map(row, func(cell string, _ int) string { return Text(cell) })
		separator := "\t"
		// A huge cell puts its own row out of line, instead of padding every row.
		if slices.ContainsFunc(lo.DropRight(cells, 1), func(cell string) bool { return columns(cell) > widestColumn }) {
			separator = "  "
		}
		fmt.Fprintln(w, strings.Join(cells, separator))
	}
	_ = w.Flush() // a Builder takes every write
	color := faint
	for line := range strings.Lines(aligned.String()) {
		s.put(s.paint(color, strings.TrimRight(line, " \n")))
		color = normal
	}
}
