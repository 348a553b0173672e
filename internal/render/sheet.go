package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/samber/lo"
)

const (
	// margin is the width of the column of labels such as Why and Fix.
	margin = 8
	// longestProse bounds one message on a terminal; -o json has it whole.
	longestProse = 700
)

// sheet collects terminal output. Its methods escape what they are given.
type sheet struct {
	Style
	out strings.Builder
	// label goes in the margin of the next line.
	label string
	// spaced is true when a blank line is due before the next line.
	spaced bool
}

func (s *sheet) writeTo(w io.Writer) error {
	_, err := io.WriteString(w, s.out.String())
	return err
}

// put adds a line that is already escaped.
func (s *sheet) put(line string) {
	if s.spaced && s.out.Len() > 0 {
		s.out.WriteByte('\n')
	}
	s.spaced = false
	s.out.WriteString(line)
	s.out.WriteByte('\n')
}

// space separates what follows, if anything does, by one blank line.
func (s *sheet) space() { s.spaced = true }

// say adds a paragraph at the left edge.
func (s *sheet) say(color ink, text string) {
	for _, line := range wrap(prose(text), s.Width) {
		s.put(s.paint(color, line))
	}
}

// item adds a paragraph beside the margin. An empty label continues the item above.
func (s *sheet) item(label string, color ink, text string) {
	if label != "" {
		s.label = label
	}
	s.hang("", color, text)
}

// hang adds a paragraph beside the margin, indented after its bullet.
func (s *sheet) hang(bullet string, color ink, text string) {
	text = clip(prose(text), longestProse)
	if text == "" {
		return
	}
	limit := 0
	if s.Width > 0 {
		limit = max(s.Width-margin-columns(bullet), 10)
	}
	for _, line := range wrap(text, limit) {
		s.beside(s.paint(color, bullet+line))
		bullet = strings.Repeat(" ", columns(bullet))
	}
}

// paste adds a command, which is never wrapped or shortened.
func (s *sheet) paste(command string) {
	if command != "" {
		s.beside(s.paint(cyan, Text(command)))
	}
}

// pasteSome adds the first few commands, and counts the rest.
func (s *sheet) pasteSome(commands []string) {
	for _, command := range commands[:min(len(commands), mostCommands)] {
		s.paste(command)
	}
	s.more(len(commands) - mostCommands)
}

func (s *sheet) beside(line string) {
	s.put(s.paint(bold, s.label) + strings.Repeat(" ", max(margin-len(s.label), 1)) + line)
	s.label = ""
}

// items adds at most limit paragraphs under one label, and counts the rest.
func (s *sheet) items(label string, color ink, texts []string, limit int) {
	if len(texts) == 0 {
		return
	}
	s.label = label
	bullet := ""
	if len(texts) > 1 {
		bullet = "· "
	}
	for _, text := range texts[:min(limit, len(texts))] {
		s.hang(bullet, color, text)
	}
	s.more(len(texts) - limit)
}

func (s *sheet) more(n int) {
	if n > 0 {
		s.item("", faint, fmt.Sprintf("… and %d more; -o json has them all", n))
	}
}

func (s *sheet) gaps(gaps []string) {
	s.space()
	s.notRead("Gaps", gaps)
}

// unread lists what bears on a forecast and could not be read.
func (s *sheet) unread(unchecked []string) { s.notRead("Unread", unchecked) }

func (s *sheet) notRead(label string, gaps []string) {
	const mostGaps, mostKinds = 8, 8
	s.items(label, yellow, lo.Map(gaps, func(gap string, _ int) string { return shortenList(gap, mostKinds) }), mostGaps)
}
