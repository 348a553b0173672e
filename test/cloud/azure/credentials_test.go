package azure_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud/azure"
	standin "github.com/teardown/teardown/test/standin/azure"
)

func (f *fixture) wantCredentials(status metav1.ConditionStatus, text string) {
	f.Helper()
	got := f.provider().CheckCredentials(f.Context(), f.site)
	if got.Status != status || got.Type != "ValidAzureIdentityProvider" || strings.Contains(got.Message, standin.ClientSecret) {
		f.Errorf("got %+v, want %s", got, status)
	}
	f.wantText(got.Message, text)
}

func TestCheckCredentials(t *testing.T) {
	t.Parallel()
	run(t, "valid, in one read", func(f *fixture) {
		f.wantCredentials(metav1.ConditionTrue, standin.ClientID+" from "+f.CredentialsFile)
		if n := f.Count("", ""); n != 1 {
			f.Errorf("made %d calls", n)
		}
	})
	content := func(tenant string) []byte {
		return []byte("subscriptionId: " + standin.Subscription + "\r\ntenantId: " + tenant + "\r\nclientId: " + standin.ClientID + "\r\nclientSecret: " + standin.ClientSecret)
	}
	for _, c := range []struct {
		name    string
		status  metav1.ConditionStatus
		text    string
		arrange func(*fixture)
	}{
		{"a Secret's content", "True", standin.ClientID, func(f *fixture) { f.options.CredentialsFile, f.options.Credentials = "", content(standin.Tenant) }},
		{"wrong tenant", "False", "AADSTS90002", func(f *fixture) { f.options.CredentialsFile, f.options.Credentials = "", content(other) }},
		{"revoked", "False", "AADSTS7000215", func(f *fixture) { f.RevokeSecret() }},
		{"forbidden", "False", "AuthorizationFailed", func(f *fixture) { f.Inject(standin.Forbidden("")) }},
		{"missing subscription", "Unknown", "SubscriptionNotFound", func(f *fixture) { f.SetSubscriptionState("") }},
		{"throttled", "Unknown", "429", func(f *fixture) { f.Inject(standin.Throttled(0, 600)) }},
		{"sign-in down", "Unknown", "could not be checked", func(f *fixture) { f.impatient(); f.Inject(standin.Fault{Login: true, Status: 503}) }},
		{"dead", "Unknown", "could not be checked", func(f *fixture) { f.impatient(); f.Inject(standin.Dead()) }},
	} {
		run(t, c.name, func(f *fixture) {
			c.arrange(f)
			f.wantCredentials(c.status, c.text)
		})
	}
}

// Each case pins the chain to one source, so that it never probes for a managed identity.
func TestDefaultChain(t *testing.T) {
	token := filepath.Join(t.TempDir(), "token")
	if err := os.WriteFile(token, []byte(standin.FederatedToken), 0o600); err != nil {
		t.Fatal(err)
	}
	for source, variable := range map[string][2]string{
		"EnvironmentCredential":      {"AZURE_CLIENT_SECRET", standin.ClientSecret},
		"WorkloadIdentityCredential": {"AZURE_FEDERATED_TOKEN_FILE", token},
	} {
		t.Run(source, func(t *testing.T) {
			f := setUp(t)
			t.Setenv("AZURE_TOKEN_CREDENTIALS", source)
			t.Setenv("AZURE_TENANT_ID", standin.Tenant)
			t.Setenv("AZURE_CLIENT_ID", standin.ClientID)
			t.Setenv(variable[0], variable[1])
			f.options.CredentialsFile, f.options.UseDefaultChain = "", true
			f.wantCredentials(metav1.ConditionTrue, "default chain as "+standin.ClientID)
			f.wantStates(f.inspect(f.GroupID(home)), absent)
		})
	}
}

// The trusted roots are read once per process, so this runs in one of its own.
func TestEnvironmentAloneReachesACustomCloud(t *testing.T) {
	t.Parallel()
	const variable = "TEARDOWN_TEST_AZURE_CREDS"
	if path := os.Getenv(variable); path != "" {
		p, err := azure.New(azure.Options{CredentialsFile: path})
		if err != nil {
			t.Fatal(err)
		}
		if got := p.CheckCredentials(t.Context(), v1alpha1.Site{Cloud: "AzureStackCloud"}); got.Status != metav1.ConditionTrue {
			t.Fatalf("got %+v", got)
		}
		return
	}
	s := standin.New(t)
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(s.Env(), variable+"="+s.CredentialsFile)
	if out, err := child.CombinedOutput(); err != nil || s.Count("", "") != 1 {
		t.Errorf("%v after %d calls: %s", err, s.Count("", ""), out)
	}
}
