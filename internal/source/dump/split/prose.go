package split

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// maxProse stops a log that was passed by mistake, or a bomb of short lines.
const maxProse = 100_000

var errProse = fmt.Errorf("more than %d of its lines are neither YAML nor JSON", maxProse)

// message matches what kubectl, its logger, a shell or a code fence puts between appended outputs.
var message = regexp.MustCompile("^(?:Warning: |Error from server|error: |No resources found|[$+] |===|```|[IWE][0-9]{4} ..:)")

// prose passes over a line that belongs to no document.
func (s *Splitter) prose(line []byte) error {
	const maxQuoted = 300
	s.Prose++
	if s.Prose > maxProse {
		return errors.Join(s.Mistaken, errProse)
	}
	text := string(line[:min(len(line), maxQuoted)])
	switch {
	case strings.HasPrefix(text, "==== START logs"):
		return s.skipLogs()
	case strings.HasPrefix(text, "Error from server") && !strings.Contains(text, "(NotFound)"):
		s.Refusal = cmp.Or(s.Refusal, text)
	case strings.HasPrefix(text, "NAME ") || strings.HasPrefix(text, "NAMESPACE ") || strings.HasPrefix(text, "LAST SEEN "):
		s.Mistaken = ErrTable
	case strings.HasPrefix(text, "Name:  "):
		s.Mistaken = ErrDescribe
	case strings.HasPrefix("apiVersion", text): //nolint:gocritic // the line is the start of the word
		return ErrCut
	}
	return nil
}

// skipLogs passes over a container's log in the output of kubectl cluster-info dump.
func (s *Splitter) skipLogs() error {
	for {
		line, err := s.readLine()
		if errors.Is(err, io.EOF) {
			return ErrCut
		}
		if err != nil || bytes.Contains(line, []byte("==== END logs")) {
			return err
		}
	}
}
