package dump

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"path"
	"strings"

	"github.com/teardown/teardown/internal/source/dump/walk"
	"github.com/teardown/teardown/internal/textfile"
)

const (
	// Only the start of a longer log line is looked at.
	maxLogLine = 16 << 10
	// A pipe cannot be read twice, so each log's last errors are kept as it goes by.
	keptPerLog = 256 << 10
	keptInAll  = 32 << 20
)

type logFile struct {
	path string
	// origin is the file to walk for the log. If it is empty, kept is all there is.
	origin string
	kept   []byte
}

type logIndex struct {
	byCluster map[clusterID][]*logFile
	piped     []*logFile
	// halvings says how often keptPerLog has been halved to stay within keptInAll.
	halvings, kept int
	lines          *bufio.Reader
}

func isLog(name string) bool {
	return path.Ext(name) == ".log" || name == "logs.txt" || strings.Contains(name, ".log.")
}

func (x *logIndex) add(file walk.File) {
	if x.byCluster == nil {
		x.byCluster, x.lines = map[clusterID][]*logFile{}, bufio.NewReaderSize(nil, maxLogLine)
	}
	log := &logFile{path: file.Path, origin: file.Origin}
	id := clusterOf(strings.Split(file.Path, "/"))
	x.byCluster[id] = append(x.byCluster[id], log)
	if file.Origin != "" {
		return
	}

	limit := keptPerLog >> x.halvings
	var kept []byte
	errorLines(file, x.lines, func(line []byte) {
		kept = append(append(kept, line...), '\n')
		if len(kept) > 2*limit {
			kept = append(kept[:0], lastLines(kept, limit)...)
		}
	})
	log.kept = bytes.Clone(lastLines(kept, limit))
	x.piped = append(x.piped, log)
	for x.kept += len(log.kept); x.kept > keptInAll; {
		x.halvings, x.kept = x.halvings+1, 0
		for _, l := range x.piped {
			l.kept = bytes.Clone(lastLines(l.kept, keptPerLog>>x.halvings))
			x.kept += len(l.kept)
		}
	}
}

// lastLines returns the whole lines that fit in the limit.
func lastLines(text []byte, limit int) []byte {
	if len(text) > limit {
		_, text, _ = bytes.Cut(text[len(text)-limit-1:], []byte("\n"))
	}
	return text
}

// errorLines streams a log. Logs are only hints, so one that cannot be read yields what it can.
func errorLines(file walk.File, lines *bufio.Reader, each func([]byte)) {
	r, err := file.Open()
	if err != nil {
		return
	}
	defer r.Close()
	lines.Reset(textfile.NewReader(r))
	for continued, short := false, 0; err == nil || errors.Is(err, bufio.ErrBufferFull); {
		var line []byte
		line, err = lines.ReadSlice('\n')
		if !continued && isError(line) {
			each(bytes.TrimRight(line, "\r\n"))
		}
		continued = errors.Is(err, bufio.ErrBufferFull)
		// A bomb of tiny lines costs by the line, not by the byte.
		if len(line) < 16 {
			short++
			if short%16 == 0 && file.Budget.Charge(0) != nil {
				err = io.EOF
			}
		}
	}
}

func isError(line []byte) bool {
	if len(line) > 5 && line[0] == 'E' && line[1] >= '0' && line[1] <= '1' && line[5] == ' ' { // klog
		return true
	}
	for _, word := range []string{"rror", "ERROR", "ailed", "err="} {
		if bytes.Contains(line, []byte(word)) {
			return true
		}
	}
	return false
}
