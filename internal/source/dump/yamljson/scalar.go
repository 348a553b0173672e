package yamljson

import (
	"bytes"
	"strconv"
	"unicode/utf8"
)

// scalar converts the value at pos, whose further lines are indented more than parent.
func (d *Direct) scalar(parent int) bool {
	switch rest := d.in[d.pos:]; rest[0] {
	case '"', '\'':
		return d.quoted(rest[0], parent)
	case '|':
		return d.literal(parent)
	case '{', '[':
		if empty := string(rest[:2]); empty != "{}" && empty != "[]" {
			return false
		}
		d.out = append(d.out, rest[:2]...)
		return d.endLine(d.pos + 2)
	default:
		return d.plain(parent)
	}
}

func (d *Direct) plain(parent int) bool {
	line, end, ok := d.plainLine()
	if !ok || !startsPlain(line) {
		return false
	}
	if d.col <= parent {
		switch resolve(line) {
		case asIs:
			d.out = append(d.out, line...)
			return true
		case unsure:
			return false
		case asString:
		}
	} else if line[0] >= '0' && line[0] <= '9' && resolve(line) != asString {
		return false
	}
	d.out = append(d.out, '"')
	for ok = d.text(line); ok && d.col > parent; {
		if blankBetween := d.pos-d.col != end+1; blankBetween || d.in[d.pos] == '#' {
			return false
		}
		d.out = append(d.out, ' ')
		line, end, ok = d.plainLine()
		ok = ok && d.text(line)
	}
	d.out = append(d.out, '"')
	return ok
}

// plainLine takes the rest of the line, unless it holds a key or a comment.
func (d *Direct) plainLine() (line []byte, end int, ok bool) {
	in := d.in
	for end = d.pos; in[end] != '\n'; end++ {
		if c := in[end]; (c == ':' && isBreak(in[end+1])) || (c == '#' && (end == d.pos || in[end-1] == ' ')) {
			return nil, 0, false
		}
	}
	line = bytes.TrimRight(in[d.pos:end], " ")
	d.startLine(end + 1)
	return line, end, true
}

func (d *Direct) quoted(quote byte, parent int) bool {
	in := d.in
	d.out = append(d.out, '"')
	for at := d.pos + 1; at >= 0; {
		from := at
		for in[at] != quote && in[at] != '\n' && (in[at] != '\\' || quote != '"') {
			at++
		}
		run := in[from:at]
		if in[at] == '\n' {
			run = bytes.TrimRight(run, " ")
		}
		switch {
		case !d.text(run):
			return false
		case in[at] == '\n':
			at = d.fold(at, parent, " ")
		case in[at] == '\\':
			at = d.escape(at+1, parent)
		case quote == '\'' && in[at+1] == '\'':
			d.out = append(d.out, '\'')
			at += 2
		default:
			d.out = append(d.out, '"')
			return d.endLine(at + 1)
		}
	}
	return false
}

// fold joins a quoted scalar's lines. It returns where the text goes on, or -1.
func (d *Direct) fold(newline, parent int, joint string) int {
	if d.startLine(newline + 1); d.col <= parent {
		return -1
	}
	blank := bytes.Count(d.in[newline+1:d.pos], []byte("\n"))
	if blank == 0 {
		d.out = append(d.out, joint...)
	}
	d.newlines(blank)
	return d.pos
}

func (d *Direct) newlines(n int) {
	for range n {
		d.out = append(d.out, `\n`...)
	}
}

// escape converts what follows a backslash. It returns where the text goes on, or -1.
func (d *Direct) escape(at, parent int) int {
	digits := 0
	switch c := d.in[at]; c {
	case '\n':
		return d.fold(at, parent, "")
	case 'n', 't', 'r', 'b', 'f', '"', '\\':
		d.out = append(d.out, '\\', c)
		return at + 1
	case ' ':
		d.out = append(d.out, c)
		return at + 1
	case 'x':
		digits = 2
	case 'u':
		digits = 4
	case 'U':
		digits = 8
	}
	end := at + 1 + digits
	if end >= len(d.in) {
		return -1
	}
	code, err := strconv.ParseUint(string(d.in[at+1:end]), 16, 31)
	if err != nil || !utf8.ValidRune(rune(code)) || !d.text(utf8.AppendRune(nil, rune(code))) {
		return -1
	}
	return end
}

func (d *Direct) literal(parent int) bool {
	in, at := d.in, d.pos+1
	strip := in[at] == '-'
	if strip {
		at++
	}
	if in[at] != '\n' {
		return false
	}
	at++
	if d.startLine(at); d.col <= parent || d.pos-d.col != at || in[d.pos] == '\t' {
		return false
	}
	indent, breaks := d.col, 0
	d.out = append(d.out, '"')
	for at < len(in) {
		first, end := skipSpaces(in, at), d.lineEnd(at)
		if first == end && end-at <= indent {
			breaks, at = breaks+1, end+1
			continue
		}
		if first-at < indent {
			break
		}
		d.newlines(breaks)
		if !d.tabbedText(in[at+indent : end]) {
			return false
		}
		breaks, at = 1, end+1
	}
	if !strip {
		d.newlines(1)
	}
	d.out = append(d.out, '"')
	d.startLine(at)
	return true
}

// Only inside a literal is a tab never white space that YAML would trim.
func (d *Direct) tabbedText(line []byte) bool {
	for {
		before, after, found := bytes.Cut(line, []byte("\t"))
		if ok := d.text(before); !ok || !found {
			return ok
		}
		d.out, line = append(d.out, `\t`...), after
	}
}

// text writes part of a JSON string. It refuses what YAML forbids or takes for a line break.
func (d *Direct) text(s []byte) bool {
	out, from := d.out, 0
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c > '"' && c < 0x7f && c != '\\', c == ' ', c == '!':
		case c == '"' || c == '\\':
			out, from = append(append(out, s[from:i]...), '\\'), i
		default:
			r, size := utf8.DecodeRune(s[i:])
			if r < 0xa0 || r == 0x2028 || r == 0x2029 || r == 0xfeff || (r >= 0xfffd && r <= 0xffff) {
				return false
			}
			i += size - 1
		}
	}
	out = append(out, s[from:]...)
	d.out = out
	return true
}
