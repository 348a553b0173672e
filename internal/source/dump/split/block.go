package split

import (
	"bytes"
	"slices"
)

const (
	// maxAnchors bounds what is parsed again for each item that has an alias.
	maxAnchors = 256 << 10
	// maxKeys is far more top-level keys than any object has.
	maxKeys = 100
)

// document is the YAML document being gathered.
type document struct {
	head, item         []byte
	headLine, itemLine int
	// keys holds the top-level keys so far, as offsets into head.
	keys [][2]int
	// early is where head ends in keys that sort before apiVersion, or 0.
	// They open the next output, if one has been appended.
	early   int
	inItems bool
	// dash is the column of the items' dashes, or -1 before the first.
	dash    int
	anchors []byte
}

func (d *document) reset() {
	*d = document{head: d.head[:0], item: d.item[:0], keys: d.keys[:0], dash: -1}
}

func (d *document) started() bool { return len(d.head) > 0 || d.inItems }

func (d *document) hasKey(key []byte) bool {
	return slices.ContainsFunc(d.keys, func(k [2]int) bool { return bytes.Equal(d.head[k[0]:k[1]], key) })
}

func (s *Splitter) blockLine(line []byte) error {
	switch {
	case len(s.head)+len(s.item) > MaxPiece:
		return ErrTooLarge
	case len(line) == 0 || line[0] == ' ' || line[0] == '\t':
		return s.innerLine(line)
	case line[0] == '#':
		return nil
	case isMarker(line):
		if err := s.endDocument(); err != nil {
			return err
		}
		if rest := bytes.TrimSpace(line[3:]); len(rest) > 0 && (rest[0] == '{' || rest[0] == '[') {
			return s.addToHead(rest)
		}
		return nil
	case isDash(line):
		s.inItems = s.inItems || !s.started()
		return s.innerLine(line)
	}
	// The YAML library would ignore whatever is appended to a document in braces.
	if bytes.HasPrefix(s.head, []byte("{")) && bytes.HasSuffix(s.head, []byte("}\n")) && line[0] != '}' {
		if err := s.endDocument(); err != nil {
			return err
		}
	}
	key := topKey(line)
	if isMessage(line) || (!s.started() && !opensDocument(key) && line[0] != '{') {
		return s.prose(line)
	}
	return s.topLine(key, line)
}

func (s *Splitter) innerLine(line []byte) error {
	if len(s.item) > 0 && len(line) > s.dash && line[s.dash] == ' ' {
		s.item = append(append(s.item, line...), '\n')
		return nil
	}
	if s.started() && !s.inItems {
		return s.addToHead(line)
	}
	text := bytes.TrimLeft(line, " \t")
	col, blank := len(line)-len(text), len(text) == 0 || text[0] == '#'
	switch {
	case !s.started():
		if blank {
			return nil
		}
		// A whole document may be indented, but so are parts of describe output.
		if s.mistaken != nil || (!isDash(text) && !opensDocument(topKey(text))) {
			s.Prose++
			return nil
		}
		return s.addToHead(line)
	case isDash(text) && (s.dash < 0 || col == s.dash):
		if err := s.endItem(); err != nil {
			return err
		}
		s.dash, s.itemLine = col, s.Line
	case s.dash < 0:
		s.inItems = blank
		return s.addToHead(line)
	}
	s.item = append(append(s.item, line...), '\n')
	return nil
}

func (s *Splitter) topLine(key, line []byte) error {
	if err := s.endItem(); err != nil {
		return err
	}
	// A key that repeats opens the next of several appended outputs.
	if key != nil && (s.hasKey(key) || (s.inItems && len(s.head) == 0)) {
		var carried []byte
		if s.early > 0 && string(key) == "apiVersion" {
			carried, s.head = bytes.Clone(s.head[s.early:]), s.head[:s.early]
		}
		if err := s.endDocument(); err != nil {
			return err
		}
		s.head, s.headLine = append(s.head, carried...), s.Line
	}
	if key != nil && len(s.keys) < maxKeys {
		s.keys = append(s.keys, [2]int{len(s.head), len(s.head) + len(key)})
	}
	if string(key) >= "apiVersion" {
		s.early = 0
	} else if s.early == 0 {
		s.early = len(s.head)
	}
	s.inItems, s.dash = string(bytes.TrimRight(line, " ")) == "items:" && !HasAnchor(s.head), -1
	return s.addToHead(line)
}

func (s *Splitter) addToHead(line []byte) error {
	if len(s.head) == 0 {
		s.headLine = s.Line
	}
	s.head = append(append(s.head, line...), '\n')
	return nil
}

func (s *Splitter) endItem() error {
	item := s.item
	if len(item) == 0 {
		return nil
	}
	s.item = item[:0]
	piece := Piece{Text: item, Line: s.itemLine, Item: true, Anchors: slices.Clip(s.anchors)}
	if HasAnchor(item) && len(s.anchors)+len(item) <= maxAnchors {
		s.anchors = append(s.anchors, item...)
	}
	return s.send(piece)
}

func (s *Splitter) endDocument() error {
	defer s.reset()
	if err := s.endItem(); err != nil || !s.started() {
		return err
	}
	if len(s.head) == 0 {
		return s.send(Piece{Text: []byte("[]"), Line: s.itemLine, JSON: true})
	}
	return s.send(Piece{Text: s.head, Line: s.headLine, Open: s.inItems})
}

// HasAnchor reports whether YAML text may define an anchor.
func HasAnchor(text []byte) bool {
	return bytes.IndexByte(text, '&') >= 0 && (bytes.Contains(text, []byte(": &")) || bytes.Contains(text, []byte("- &")))
}

func isMarker(line []byte) bool {
	return len(line) >= 3 && (string(line[:3]) == "---" || string(line[:3]) == "...") && (len(line) == 3 || line[3] == ' ' || line[3] == '\t')
}

func isDash(text []byte) bool {
	return len(text) > 0 && text[0] == '-' && (len(text) == 1 || text[1] == ' ')
}

// topKey returns the one-word key that a line starts with, or nil.
func topKey(line []byte) []byte {
	for i, c := range line {
		if c == ' ' && (i+1 == len(line) || line[i+1] != ':') {
			break
		}
		if c == ':' && i > 0 && (i+1 == len(line) || line[i+1] == ' ' || line[i+1] == '\t') {
			return line[:i]
		}
	}
	return nil
}

// opensDocument tells a field, which starts in lower case, from a warning or describe output.
func opensDocument(key []byte) bool {
	return len(key) > 0 && ((key[0] >= 'a' && key[0] <= 'z') || key[0] == '"' || key[0] == '\'')
}
