package dump

import (
	"bufio"
	"bytes"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/teardown/teardown/internal/source/dump/walk"
	"github.com/teardown/teardown/internal/textfile"
)

const (
	// maxLogLine is how much of a log line is looked at.
	maxLogLine = 16 << 10
	// A pipe cannot be read twice, so each log's last errors are kept as it goes by.
	// Each log may take one share in keptShares of the room that is left, which starts at 256 KiB.
	keptInAll  = 32 << 20
	keptShares = 128
)

type logFile struct {
	path string
	// origin is the file to walk for the log. If it is empty, kept is all there is.
	origin string
	kept   []string
}

func isLog(name string) bool {
	return path.Ext(name) == ".log" || name == "logs.txt" || strings.Contains(name, ".log.")
}

func (c *collector) addLog(file walk.File) {
	var kept []string
	size := 0
	if file.Origin == "" {
		errorLines(file, func(line string) {
			kept, size = append(kept, line), size+len(line)
			for size > c.logRoom/keptShares {
				kept, size = kept[1:], size-len(kept[0])
			}
		})
	}
	c.logRoom -= size
	g := c.clusterAt(file.Path)
	g.logs = append(g.logs, logFile{path: file.Path, origin: file.Origin, kept: slices.Clone(kept)})
}

// errorLines streams a log. Logs are only hints, so one that cannot be read yields what it can.
func errorLines(file walk.File, each func(string)) {
	_ = file.Read(func(r io.Reader) (err error) {
		lines := bufio.NewReaderSize(textfile.NewReader(r), maxLogLine)
		for continued, short := false, 0; err == nil; {
			var line []byte
			skip := continued
			line, continued, err = lines.ReadLine()
			if !skip && isError(line) {
				each(string(line))
			}
			// A bomb of tiny lines costs by the line, not by the byte.
			if err == nil && len(line) < 16 {
				short++
				if short%16 == 0 {
					err = file.Budget.Charge(0)
				}
			}
		}
		return err
	})
}

func isError(line []byte) bool {
	klog := len(line) > 5 && line[0] == 'E' && line[1] >= '0' && line[1] <= '1' && line[5] == ' '
	return klog || slices.ContainsFunc([]string{"rror", "ERROR", "ailed", "err="}, func(word string) bool { return bytes.Contains(line, []byte(word)) })
}
