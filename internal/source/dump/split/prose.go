package split

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxProse stops a log that was passed by mistake, or a bomb of short lines.
const maxProse = 100_000

var errProse = fmt.Errorf("more than %d of its lines are neither YAML nor JSON", maxProse)

// isMessage recognises what kubectl, a shell or a code fence puts between appended outputs.
func isMessage(line []byte) bool {
	for _, prefix := range []string{"Warning: ", "Error from server", "error: ", "No resources found", "$ ", "+ ", "===", "```"} {
		if line[0] == prefix[0] && bytes.HasPrefix(line, []byte(prefix)) {
			return true
		}
	}
	const klog = "W0102 15:"
	return len(line) > len(klog) && strings.IndexByte("IWE", line[0]) >= 0 && line[5] == ' ' && line[8] == ':' &&
		len(bytes.Trim(line[1:5], "0123456789")) == 0
}

// prose passes over a line that belongs to no document.
func (s *Splitter) prose(line []byte) error {
	const maxQuoted = 300
	s.Prose++
	if s.Prose > maxProse {
		return errors.Join(s.mistaken, errProse)
	}
	text := string(line[:min(len(line), maxQuoted)])
	switch {
	case strings.HasPrefix(text, "==== START logs"):
		return s.skipLogs()
	case strings.HasPrefix(text, "Error from server") && !strings.Contains(text, "(NotFound)"):
		if s.Refusal == "" {
			s.Refusal = text
		}
	case strings.HasPrefix(text, "NAME ") || strings.HasPrefix(text, "NAMESPACE ") || strings.HasPrefix(text, "LAST SEEN "):
		s.mistaken = ErrTable
	case strings.HasPrefix(text, "Name:  "):
		s.mistaken = ErrDescribe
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
