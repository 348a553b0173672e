// Package report tests the HTML reports in headless Chromium, which it finds on
// PATH or through TEARDOWN_CHROMIUM. With -screenshots DIR it also saves pictures.
package report

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/test/child"
)

const patience = 2 * time.Minute

// chromium is shared by the tests, which therefore run one at a time.
var chromium *browser

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	if chromium, err = startBrowser(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer chromium.stop()
	m.Run()
}

// browser speaks the DevTools protocol over a pair of pipes: JSON messages, each ended by a NUL.
type browser struct {
	requests, replies *os.File
	reader            *bufio.Reader
	lastID            int
	// events are those received since they were last cleared.
	events []message
	stop   func()
}

type message struct {
	ID     int
	Method string
	Params json.RawMessage
	Result json.RawMessage
	Error  *struct{ Message string }
}

type params map[string]any

func findBrowser() (string, error) {
	if path := os.Getenv("TEARDOWN_CHROMIUM"); path != "" {
		return path, nil
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no Chromium on PATH: install it, or set TEARDOWN_CHROMIUM to its path")
}

func startBrowser() (*browser, error) {
	path, err := findBrowser()
	if err != nil {
		return nil, err
	}
	theirRequests, requests, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirRequests.Close()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	profile, err := os.MkdirTemp("", "teardown-chromium-")
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
		"--allow-pre-commit-input", // a click before the first paint is dropped otherwise
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--remote-debugging-pipe", "--user-data-dir="+profile)
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // it does not start as root otherwise
	}
	var log strings.Builder
	cmd.Stderr, cmd.WaitDelay = &log, time.Second
	cmd.ExtraFiles = []*os.File{theirRequests, theirReplies}
	exited, err := child.Start(cmd)
	theirReplies.Close()
	if err != nil {
		return nil, errors.Join(fmt.Errorf("start Chromium: %w", err), os.RemoveAll(profile))
	}
	b := &browser{requests: requests, replies: replies, reader: bufio.NewReader(replies)}
	b.stop = func() {
		requests.Close() // Chromium exits when its pipe closes
		select {
		case <-exited:
		case <-time.After(10 * time.Second):
			_ = cmd.Process.Kill()
			<-exited
		}
		replies.Close()
		os.RemoveAll(profile)
	}
	if _, err := b.call("", "Browser.getVersion", nil); err != nil {
		b.stop()
		return nil, fmt.Errorf("start Chromium: %w\n%s", err, log.String())
	}
	return b, nil
}

func (b *browser) call(session, method string, p params) (json.RawMessage, error) {
	b.lastID++
	request, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Session string `json:"sessionId,omitempty"`
		Method  string `json:"method"`
		Params  params `json:"params,omitempty"`
	}{b.lastID, session, method, p})
	if err != nil {
		return nil, err
	}
	if _, err := b.requests.Write(append(request, 0)); err != nil {
		return nil, fmt.Errorf("%s: %w", method, err)
	}
	for {
		m, err := b.receive()
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s: %w", method, err)
		case m.ID == b.lastID && m.Error != nil:
			return nil, fmt.Errorf("%s: %s", method, m.Error.Message)
		case m.ID == b.lastID:
			return m.Result, nil
		}
	}
}

func (b *browser) receive() (message, error) {
	var m message
	if err := b.replies.SetReadDeadline(time.Now().Add(patience)); err != nil {
		return m, err
	}
	raw, err := b.reader.ReadBytes(0)
	if err != nil {
		return m, err
	}
	if err := json.Unmarshal(raw[:len(raw)-1], &m); err != nil {
		return m, err
	}
	if m.Method != "" {
		b.events = append(b.events, m)
	}
	return m, nil
}
