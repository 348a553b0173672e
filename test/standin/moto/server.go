// Package moto runs moto, a stand-in for AWS, on loopback behind a front that
// logs calls, injects faults and keeps accounts apart.
//
//	server := moto.Start(t)
//	account := server.NewAccount()
//	cluster := account.SeedCluster(t, "larch", "larch-x7k2p")
//	account.Inject(moto.Fault{Match: moto.IsWrite, Answer: moto.Forbidden})
//	cmd := exec.Command(teardown, "leaks", "sweep", "--aws-creds", account.CredentialsFile(t))
//	cmd.Env = append(os.Environ(), server.Env()...)
package moto

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/child"
)

// Region is where accounts are seeded.
const Region = "us-east-1"

// T is the part of testing.TB that this package needs, so that a demo can use it too.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
	TempDir() string
}

// Server is one moto process and its front.
type Server struct {
	// URL is the front's address, for AWS_ENDPOINT_URL.
	URL string

	backend *url.URL
	stop    func()

	mu sync.Mutex
	// accounts is keyed by access key.
	accounts map[string]*Account
	made     int
}

// Start launches a server that stops when the test ends.
func Start(t T) *Server {
	t.Helper()
	s, err := Launch(context.Background())
	if err != nil {
		t.Fatalf("start moto: %v", err)
	}
	t.Cleanup(s.Stop)
	return s
}

// Launch starts a server that the caller must Stop. It takes a few seconds, so tests share one and each take an account.
func Launch(ctx context.Context) (*Server, error) {
	program, err := checkout.Tool(ctx, "moto_server")
	if err != nil {
		return nil, err
	}
	// This folder holds sitecustomize.py.
	folder, err := checkout.Path("test", "standin", "moto")
	if err != nil {
		return nil, err
	}
	log, logWriter, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(program, "-H", "127.0.0.1", "-p", "0")
	cmd.Env = append(os.Environ(), "MOTO_EC2_LOAD_DEFAULT_AMIS=false", "AWS_EC2_METADATA_DISABLED=true", "PYTHONUNBUFFERED=1",
		"PYTHONPATH="+folder, "PYTHONDONTWRITEBYTECODE=1")
	cmd.Stdout, cmd.Stderr = logWriter, logWriter
	exited, err := child.Start(cmd)
	_ = logWriter.Close()
	if err != nil {
		_ = log.Close()
		return nil, err
	}
	kill := func() {
		_ = cmd.Process.Kill()
		<-exited
		_ = log.Close()
	}
	backend, err := awaitAddress(log)
	if err != nil {
		kill()
		return nil, err
	}
	s := &Server{backend: backend, accounts: map[string]*Account{}}
	front := httptest.NewServer(http.HandlerFunc(s.serve))
	s.URL, s.stop = front.URL, func() {
		front.CloseClientConnections()
		front.Close()
		kill()
	}
	return s, nil
}

// awaitAddress reads the port that moto chose from its log, and drains the rest.
func awaitAddress(log *os.File) (*url.URL, error) {
	if err := log.SetReadDeadline(time.Now().Add(2 * time.Minute)); err != nil {
		return nil, err
	}
	running := regexp.MustCompile(`Running on (http://127\.0\.0\.1:\d+)`)
	var said strings.Builder
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if m := running.FindStringSubmatch(lines.Text()); m != nil {
			if err := log.SetReadDeadline(time.Time{}); err != nil {
				return nil, err
			}
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return url.Parse(m[1])
		}
		fmt.Fprintln(&said, lines.Text())
	}
	return nil, fmt.Errorf("moto_server did not come up:\n%s", &said)
}

// Stop ends the server.
func (s *Server) Stop() { s.stop() }

// Env points a program's SDK at the server and away from any real credentials. Append it to os.Environ().
func (s *Server) Env() []string {
	env := []string{
		"AWS_ENDPOINT_URL=" + s.URL,
		"AWS_EC2_METADATA_DISABLED=true",
		// A call that misses the endpoint then ends at the front, not at AWS. Go never proxies loopback.
		"HTTPS_PROXY=" + s.URL, "NO_PROXY=localhost",
		"AWS_CONFIG_FILE=" + os.DevNull,
		"AWS_SHARED_CREDENTIALS_FILE=" + os.DevNull,
	}
	for _, name := range []string{
		"ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "SESSION_TOKEN", "PROFILE", "DEFAULT_PROFILE", "ROLE_ARN", "WEB_IDENTITY_TOKEN_FILE",
		"CONTAINER_CREDENTIALS_RELATIVE_URI", "CONTAINER_CREDENTIALS_FULL_URI", "IGNORE_CONFIGURED_ENDPOINT_URLS", "CA_BUNDLE",
	} {
		env = append(env, "AWS_"+name+"=")
	}
	for _, entry := range os.Environ() {
		// An endpoint for one service outranks AWS_ENDPOINT_URL.
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "AWS_ENDPOINT_URL_") {
			env = append(env, name+"="+s.URL)
		}
	}
	return env
}
