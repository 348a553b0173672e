package split

import (
	"bytes"
	"regexp"
)

var (
	documentMarker = regexp.MustCompile(`^(?:---|\.\.\.)(?:\s|$)`)
	topKey         = regexp.MustCompile(`^(\S+?) ?:(?:\s|$)`)
	// documentStart tells a field, which starts in lower case, from a warning or describe output.
	documentStart = regexp.MustCompile(`^(?:[a-z"']\S*? ?:(?:\s|$)|-\s|\{)`)
)

// yamlDocument is how far the current YAML document has come.
type yamlDocument struct {
	headLine, itemLine int
	// keys holds the top-level keys so far.
	keys map[string]bool
	// early is where Head ends in keys that sort before apiVersion, or 0.
	// They open the next output, if one has been appended.
	early   int
	inItems bool
	// dash is the column of the items' dashes.
	dash int
}

func (s *Splitter) started() bool { return len(s.Head)+len(s.Item) > 0 }

func indentOf(line []byte) int { return len(line) - len(bytes.TrimLeft(line, " \t")) }

// yamlLine goes by indentation alone: a line belongs to the current item, to the document around it, or to neither.
func (s *Splitter) yamlLine(line []byte, number int) error {
	column := indentOf(line)
	text := bytes.TrimSpace(line)
	dash := string(text) == "-" || bytes.HasPrefix(text, []byte("- "))
	switch {
	case column == 0 && s.started() && bytes.HasPrefix(text, []byte("***")):
		// A redactor has hidden the whole line, its indentation too.
		line = []byte("\n")
	case len(text) == 0 || text[0] == '#':
		if !s.started() {
			return nil
		}
	case column == 0 && message.Match(line):
		return s.prose(text)
	// A whole document may be indented, but so are parts of describe output.
	case !s.started() && (!documentStart.Match(line[column:]) || column > 0 && s.Mistaken != nil):
		return s.prose(text)
	case dash && (!s.started() || s.inItems && (len(s.Item) == 0 || column == s.dash)):
		err := s.endItem()
		// Without its dash, an item is a document of its own.
		line[column] = ' '
		s.Item, s.itemLine, s.dash, s.inItems = append(s.Item, line...), number, column, true
		return err
	case column == 0 || !s.started():
		return s.topLine(line, number)
	case len(s.Item) == 0:
		s.inItems = false
	}
	if len(s.Item) > 0 {
		s.Item = append(s.Item, line...)
	} else {
		s.Head = append(s.Head, line...)
	}
	return nil
}

func (s *Splitter) topLine(line []byte, number int) error {
	var key string
	if match := topKey.FindSubmatch(line); match != nil {
		key = string(match[1])
	}
	var carried []byte
	if s.keys[key] && key == "apiVersion" && s.early > 0 {
		carried, s.Head = bytes.Clone(s.Head[s.early:]), s.Head[:s.early]
	}
	// A key that repeats opens the next of several appended outputs. So does any after a bare sequence.
	end := s.endItem
	if key != "" && s.keys[key] || len(s.Head) == 0 {
		end = s.endDocument
	}
	if err := end(); err != nil {
		return err
	}
	if len(s.Head) == 0 {
		s.Head, s.headLine, s.keys = append(s.Head, carried...), number, map[string]bool{}
	}
	if key >= "apiVersion" {
		s.early = 0
	} else if s.early == 0 {
		s.early = len(s.Head)
	}
	text := bytes.TrimSpace(line)
	s.Head, s.keys[key], s.inItems = append(s.Head, line...), true, string(text) == "items:"
	// The YAML library would ignore whatever is appended to a document in braces.
	if s.Head[indentOf(s.Head)] == '{' && bytes.HasSuffix(text, []byte("}")) {
		return s.endDocument()
	}
	return nil
}

func (s *Splitter) endItem() error {
	if len(s.Item) == 0 {
		return nil
	}
	item := Piece{Text: s.Item, Line: s.itemLine, Item: true}
	s.Item = s.Item[:0]
	return s.emit(item)
}

func (s *Splitter) endDocument() error {
	defer func() { s.Head, s.Item, s.yamlDocument = s.Head[:0], s.Item[:0], yamlDocument{} }()
	switch {
	case !s.started():
		return nil
	// kubectl prints a list's kind after its items, so a list that has none was cut.
	case s.inItems && s.keys["apiVersion"] && !s.keys["kind"]:
		return s.emit(Piece{Text: s.Item, Line: s.headLine, Cut: true})
	case len(s.Head) == 0:
		s.Head = append(s.Head, "[]"...)
	}
	if err := s.endItem(); err != nil {
		return err
	}
	return s.emit(Piece{Text: s.Head, Line: s.headLine})
}
