package yamljson

import (
	"bytes"
	"slices"
)

// YAML allows an implicit key 1024 characters, and looking for a repeat among
// unsorted keys is quadratic.
const (
	maxKeyLength    = 1000
	maxUnsortedKeys = 1000
)

// Direct converts kubectl's block style. It can be reused, by one goroutine at a time.
type Direct struct {
	in  []byte
	pos int
	// col is the column of pos, or -1 at the end of the input.
	col  int
	out  []byte
	keys [][]byte
	omit []string
}

// Convert returns compact JSON that is valid until the next call, or false for
// anything it is not sure of. A mapping under a key in omit is written as {}
// without being parsed.
func (d *Direct) Convert(text []byte, omit []string) ([]byte, bool) {
	// The final newline lets every scan run without a check for the end.
	if len(text) == 0 || text[len(text)-1] != '\n' {
		return nil, false
	}
	*d = Direct{in: text, out: d.out[:0], keys: d.keys[:0], omit: omit}
	d.startLine(0)
	ok := d.col >= 0 && (d.atDash() || d.keyEnd() >= 0) && d.node(-1, 0) && d.col < 0
	return d.out, ok
}

// startLine moves to the first text at or after the line that starts at from.
func (d *Direct) startLine(from int) {
	in := d.in
	for from < len(in) {
		at := skipSpaces(in, from)
		if in[at] != '\n' {
			d.pos, d.col = at, at-from
			return
		}
		from = at + 1
	}
	d.pos, d.col = len(in), -1
}

func skipSpaces(in []byte, at int) int {
	for in[at] == ' ' {
		at++
	}
	return at
}

func (d *Direct) lineEnd(from int) int { return from + bytes.IndexByte(d.in[from:], '\n') }

// endLine passes the end of a line that must hold nothing more.
func (d *Direct) endLine(at int) bool {
	at = skipSpaces(d.in, at)
	if d.in[at] != '\n' {
		return false
	}
	d.startLine(at + 1)
	return true
}

func isBreak(c byte) bool { return c == ' ' || c == '\n' }

func (d *Direct) atDash() bool { return d.in[d.pos] == '-' && isBreak(d.in[d.pos+1]) }

// keyEnd finds the colon after the key at pos, or returns -1.
func (d *Direct) keyEnd() int {
	in, at := d.in, d.pos
	if quote := in[at]; quote == '"' || quote == '\'' {
		for at++; in[at] != quote; at++ {
			if in[at] == '\n' || in[at] == '\\' {
				return -1
			}
		}
		if in[at+1] == ':' && isBreak(in[at+2]) {
			return at + 1
		}
		return -1
	}
	for ; in[at] != '\n'; at++ {
		if in[at] == ':' && isBreak(in[at+1]) {
			return at
		}
	}
	return -1
}

func (d *Direct) node(parent, depth int) bool {
	switch {
	case depth >= MaxDepth-1:
		return false
	case d.atDash():
		return d.sequence(depth + 1)
	}
	if colon := d.keyEnd(); colon >= 0 {
		return d.mapping(colon, depth+1)
	}
	return d.scalar(parent)
}

func (d *Direct) sequence(depth int) bool {
	col := d.col
	d.out = append(d.out, '[')
	for d.col == col && d.atDash() {
		at := skipSpaces(d.in, d.pos+1)
		if d.in[at] == '\n' {
			d.startLine(at + 1)
		} else {
			d.pos, d.col = at, col+at-d.pos
		}
		if d.col <= col {
			d.out = append(d.out, "null"...)
		} else if !d.node(col, depth) {
			return false
		}
		d.out = append(d.out, ',')
	}
	d.out[len(d.out)-1] = ']'
	return d.col <= col
}

func (d *Direct) mapping(colon, depth int) bool {
	col, first := d.col, len(d.keys)
	var greatest []byte
	d.out = append(d.out, '{')
	for {
		key, ok := d.key(colon)
		if !ok {
			return false
		}
		if seen := d.keys[first:]; bytes.Compare(key, greatest) > 0 {
			greatest = key
		} else if len(seen) > maxUnsortedKeys || slices.ContainsFunc(seen, func(k []byte) bool { return bytes.Equal(k, key) }) {
			return false
		}
		d.keys = append(d.keys, key)
		if !d.value(key, colon+1, col, depth) {
			return false
		}
		if d.col != col {
			d.out, d.keys = append(d.out, '}'), d.keys[:first]
			return d.col < col
		}
		d.out = append(d.out, ',')
		if colon = d.keyEnd(); colon < 0 {
			return false
		}
	}
}

func (d *Direct) key(colon int) (key []byte, ok bool) {
	key = d.in[d.pos:colon]
	switch {
	case len(key) == 0 || len(key) > maxKeyLength:
		return nil, false
	case key[0] == '"' || key[0] == '\'':
		key = key[1 : len(key)-1]
		if string(key) == "<<" {
			return nil, false
		}
	case !startsPlain(key) || key[len(key)-1] == ' ' || resolve(key) != asString || bytes.Contains(key, []byte(" #")):
		return nil, false
	}
	d.out = append(d.out, '"')
	ok = d.text(key)
	d.out = append(d.out, '"', ':')
	return key, ok
}

func (d *Direct) value(key []byte, at, col, depth int) bool {
	if at = skipSpaces(d.in, at); d.in[at] != '\n' {
		d.pos = at
		return d.scalar(col)
	}
	d.startLine(at + 1)
	switch {
	case d.col > col && d.omitted(key):
		for d.col > col {
			d.startLine(d.lineEnd(d.pos) + 1)
		}
		d.out = append(d.out, "{}"...)
		return true
	case d.col > col || (d.col == col && d.atDash()):
		return d.node(col, depth)
	default:
		d.out = append(d.out, "null"...)
		return true
	}
}

func (d *Direct) omitted(key []byte) bool {
	for _, name := range d.omit {
		if string(key) == name {
			return true
		}
	}
	return false
}
