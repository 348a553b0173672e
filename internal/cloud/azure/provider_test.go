package azure

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/teardown/teardown/api/v1alpha1"
)

const validJSON = "{\n\t\"subscriptionId\": \"sub\", \"tenantId\": \"ten\", \"clientId\": \"cli\",\n\t\"clientSecret\": \"hunter/2\"\n}"

func file(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCredentialFormats(t *testing.T) {
	const yaml = "subscriptionId: sub\r\ntenantID: ten\r\nclientId: cli\r\nclientSecret: hunter/2\r\nother: [1]\r\n"
	for _, text := range []string{validJSON, yaml} {
		inputs := []string{text, "\ufeff" + text}
		for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
			encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			inputs = append(inputs, encoded)
		}
		for _, input := range inputs {
			got, err := parseCredentials([]byte(input), false)
			if want := (credentials{subscription: "sub", tenant: "ten", client: "cli", secret: "hunter/2"}); err != nil || got != want {
				t.Errorf("%q: got %+v, %v", input, got, err)
			}
		}
	}
}

func TestBadFilesNameTheFieldAndNeverTheValue(t *testing.T) {
	t.Setenv(environmentVariable, "")
	const ids = "subscriptionId: s\ntenantId: t\nclientId: c\n"
	for input, want := range map[string]string{
		"":                               "empty",
		"hunter2":                        "not a JSON or YAML object",
		ids:                              "clientSecret is missing",
		ids + "clientSecret: [hunter2]":  "ClientSecret has the wrong type",
		ids + "clientSecret: *hunter2":   "not valid",
		ids + "clientSecret: hunter2: x": "near line 4",
		`{"clientSecret": "hunter2"`:     "not valid",
		`{"clientSecret": "hunter2"}`:    "subscriptionId is missing",
		"subscriptionId: s\ntenantId: t\nclientSecret: x\nclientId: hunter2~": "clientId is not an id",
	} {
		_, err := New(Options{Credentials: []byte(input)})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter") {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
	for input, want := range map[string]string{
		`{"resourceManagerEndpoint": "http://hunter2"}`:                                    "resourceManagerEndpoint must be an https URL",
		`{"resourceManagerEndpoint": "https://a"}`:                                         "activeDirectoryEndpoint must be",
		`{"resourceManagerEndpoint": "https://a", "activeDirectoryEndpoint": "https://b"}`: "tokenAudience is missing",
	} {
		_, err := New(Options{Credentials: []byte(validJSON), EnvironmentFile: file(t, input)})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter") {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
	if _, err := New(Options{}); err == nil {
		t.Error("the chain was allowed without being asked for")
	}
	if p, err := New(Options{Credentials: []byte("subscriptionId: s"), UseDefaultChain: true}); err != nil || p.Subscription() != "s" {
		t.Errorf("a file that only names the chain's subscription: %v", err)
	}
}

// recorder notes where requests were bound, and sends none.
type recorder struct {
	mu    sync.Mutex
	hosts []string
}

func (r *recorder) RoundTrip(req *http.Request) (*http.Response, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hosts = append(r.hosts, req.URL.Host)
	return nil, errors.New("not sent")
}

func TestEachCloudSignsInAtHome(t *testing.T) {
	custom := file(t, `{"resourceManagerEndpoint":"https://arm.invalid","activeDirectoryEndpoint":"https://login.invalid","tokenAudience":"a"}`)
	for _, c := range []struct{ site, option, file, want string }{
		{want: "login.microsoftonline.com"},
		{site: "AzureUSGovernmentCloud", want: "login.microsoftonline.us"},
		{option: "azurechinacloud", want: "login.chinacloudapi.cn"},
		{site: "AzureGermanCloud"},
		{site: "AzureBleuCloud", want: "login.sovcloud-identity.fr"},
		{site: "AzureStackCloud", option: "AzureChinaCloud", file: custom, want: "login.invalid"},
		{site: "AzureStackCloud"},
		{site: "AzurePublicCloud", option: "AzureChinaCloud"},
	} {
		t.Setenv(environmentVariable, c.file)
		var seen recorder
		p, err := New(Options{Credentials: []byte(validJSON), Cloud: c.option, HTTPClient: &http.Client{Transport: &seen}, CallTimeout: 500 * time.Millisecond})
		if err != nil {
			t.Fatal(err)
		}
		condition := p.CheckCredentials(t.Context(), v1alpha1.Site{Cloud: c.site})
		if condition.Status != "Unknown" || (len(seen.hosts) == 0) != (c.want == "") {
			t.Errorf("%+v: got %+v after calls to %v", c, condition, seen.hosts)
		}
		for _, host := range seen.hosts {
			if host != c.want {
				t.Errorf("%+v: called %s", c, host)
			}
		}
	}
}

func TestLinksToOtherHostsGetNoToken(t *testing.T) {
	t.Setenv(environmentVariable, "")
	var seen recorder
	p, err := New(Options{Credentials: []byte(validJSON), HTTPClient: &http.Client{Transport: &seen}})
	if err != nil {
		t.Fatal(err)
	}
	c, err := p.connect("")
	if err != nil {
		t.Fatal(err)
	}
	s := &session{connection: c, breaker: &breaker{}}
	if err := s.getJSON(t.Context(), "https://elsewhere.invalid/page2", &struct{}{}); err == nil || len(seen.hosts) > 0 {
		t.Errorf("got %v after calls to %v", err, seen.hosts)
	}
}
