package render

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
)

// Mermaid prints the folded wait trees as one flowchart. Arrows mean "waits for", and dotted lines lead to a live target's findings.
func Mermaid(w io.Writer, d v1alpha1.Diagnosis) error {
	var b strings.Builder
	b.WriteString("flowchart TD\n")
	if len(d.Deletions) == 0 {
		fmt.Fprintf(&b, "  none[\"%s\"]\n", mermaidText(censusOf(d).headline()))
	}
	for i, deletion := range d.Deletions {
		sign, _ := mark(deletion.State)
		class := ":::waiting"
		if deletion.State == v1alpha1.StateStuck {
			class = ":::blocker"
		}
		rows := treeRows(deletion, 0)
		rows[0].label = headline(deletion, d.ObservedAt.Time)
		for j, row := range rows {
			b.WriteString("  ")
			if row.parent >= 0 {
				fmt.Fprintf(&b, "d%dn%d --> ", i, row.parent)
			}
			if row.cause == "" {
				fmt.Fprintf(&b, "d%dn%d[\"%s\"]\n", i, j, mermaidText(row.label))
			} else {
				fmt.Fprintf(&b, "d%dn%d[\"%s<br/>%s %s\"]%s\n", i, j, mermaidText(row.label), sign, mermaidText(row.cause), class)
			}
		}
		for j, f := range findings(deletion.Forecast) {
			fmt.Fprintf(&b, "  d%dn0 -.- d%df%d[\"%s\"]:::%s\n", i, i, j, mermaidText(f.text), lo.Ternary(f.grave, "blocker", "waiting"))
		}
	}
	if len(d.Gaps) > 0 {
		fmt.Fprintf(&b, "  gaps[\"Not read: %s\"]:::waiting\n", mermaidText(humanize.Some(d.Gaps, 3)))
	}
	b.WriteString("  classDef blocker fill:#ffebe9,stroke:#cf222e,stroke-width:2px,color:#82071e\n")
	b.WriteString("  classDef waiting fill:#fff8c5,stroke:#9a6700,color:#4d2d00\n")
	_, err := io.WriteString(w, b.String())
	return err
}

// mermaidText writes all but plainly harmless characters as entity codes, since
// a label can otherwise hold HTML, Markdown and directives.
func mermaidText(s string) string {
	var b strings.Builder
	for _, r := range Text(s) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -./,()›", r) {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, "#%d;", r)
		}
	}
	return b.String()
}
