package aws_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud/aws"
	"github.com/teardown/teardown/test/standin/moto"
)

func file(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func secretFile(content string) map[string][]byte {
	return map[string][]byte{"credentials": []byte(content)}
}

// ambientAccount puts working keys in the environment, for a source to fall through to.
func ambientAccount(t *testing.T) *moto.Account {
	a := server.NewAccount()
	t.Setenv("AWS_ACCESS_KEY_ID", a.AccessKey)
	t.Setenv("AWS_SECRET_ACCESS_KEY", a.SecretKey)
	return a
}

func TestCredentialSources(t *testing.T) {
	ambient, a, b := ambientAccount(t), server.NewAccount(), server.NewAccount()
	role := b.RoleARN("destroyer")
	t.Setenv("AWS_SHARED_CREDENTIALS_FILE", file(t, a.Profile("ci")))
	t.Setenv("AWS_REGION", "eu-west-1")
	chained := a.Profile("base") + "[default]\nsource_profile = base\nrole_arn = " + role + "\n"
	webIdentity := "[default]\nrole_arn = " + role + "\nweb_identity_token_file = " + file(t, "a-token") + "\n"
	for name, tc := range map[string]struct {
		options aws.Options
		want    *moto.Account
	}{
		"a file":                       {aws.Options{CredentialsFile: a.CredentialsFile(t)}, a},
		"a file's profile":             {aws.Options{CredentialsFile: file(t, a.Profile("default")+b.Profile("b")), Profile: "b"}, b},
		"a file with a role":           {aws.Options{CredentialsFile: file(t, chained)}, b},
		"a file with a web identity":   {aws.Options{CredentialsFile: file(t, webIdentity)}, b},
		"a file before a Secret":       {aws.Options{CredentialsFile: a.CredentialsFile(t), Secret: b.Secret(), RoleARN: role, UseDefaultChain: true}, a},
		"STS credentials":              {aws.Options{STSCredentialsFile: a.STSCredentialsFile(t), RoleARN: role, Secret: ambient.Secret()}, b},
		"a Secret":                     {aws.Options{Secret: a.Secret(), UseDefaultChain: true}, a},
		"a Secret and a role":          {aws.Options{Secret: a.Secret(), RoleARN: role}, b},
		"a Secret's file":              {aws.Options{Secret: secretFile(a.Profile("default"))}, a},
		"a Secret's file with a role":  {aws.Options{Secret: secretFile(chained)}, b},
		"a Secret with a web identity": {aws.Options{Secret: secretFile(webIdentity)}, b},
		"the user's profile":           {aws.Options{Profile: "ci"}, a},
		"the chain":                    {aws.Options{UseDefaultChain: true}, ambient},
		"the chain and a role":         {aws.Options{UseDefaultChain: true, RoleARN: role}, b},
	} {
		t.Run(name, func(t *testing.T) {
			calls := func() int { return len(ambient.Calls(nil)) + len(a.Calls(nil)) + len(b.Calls(nil)) }
			before, ambientBefore := calls(), len(ambient.Calls(nil))
			p := newProvider(t, tc.options)
			if calls() != before {
				t.Error("New called AWS")
			}
			c := p.CheckCredentials(t.Context(), v1alpha1.Site{Account: tc.want.ID, Region: moto.Region})
			if c.Type != v1alpha1.ConditionValidAWSIdentity || c.Status != metav1.ConditionTrue || !strings.Contains(c.Message, tc.want.ID) {
				t.Errorf("got %+v, want True for %s", c, tc.want.ID)
			}
			if !strings.HasPrefix(name, "the chain") && len(ambient.Calls(nil)) != ambientBefore {
				t.Error("used the ambient credentials")
			}
		})
	}
	if calls := a.Calls(func(c moto.Call) bool { return c.Region != moto.Region }); len(calls) > 0 {
		t.Errorf("AWS_REGION outranked the site's: %+v", calls)
	}
}

func TestWorkloadIdentity(t *testing.T) {
	a := server.NewAccount()
	t.Setenv("AWS_ROLE_ARN", a.RoleARN("controller"))
	t.Setenv("AWS_WEB_IDENTITY_TOKEN_FILE", file(t, "a-token"))
	c := newProvider(t, aws.Options{UseDefaultChain: true}).CheckCredentials(t.Context(), v1alpha1.Site{Account: a.ID, Region: moto.Region})
	if c.Status != metav1.ConditionTrue {
		t.Errorf("got %+v", c)
	}
}

func TestCheckCredentials(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		answer moto.Answer
		want   metav1.ConditionStatus
	}{
		"expired":       {moto.Error(http.StatusForbidden, "ExpiredToken", "expired"), metav1.ConditionFalse},
		"bad signature": {moto.Error(http.StatusForbidden, "SignatureDoesNotMatch", "x-amz-security-token:hunter2"), metav1.ConditionFalse},
		"throttled":     {moto.Throttled(3600), metav1.ConditionUnknown},
		"dead":          {moto.Drop, metav1.ConditionUnknown},
		"not STS":       {moto.Reply("<html></html>"), metav1.ConditionUnknown},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.Inject(moto.Fault{Answer: tc.answer})
			c := w.CheckCredentials(t.Context(), w.site)
			if c.Status != tc.want || !strings.Contains(c.Message, "teardown's own") || strings.Contains(c.Message, "hunter2") {
				t.Errorf("got %+v, want %s", c, tc.want)
			}
		})
	}
	t.Run("a role that cannot be assumed", func(t *testing.T) {
		w := newWorld(t)
		w.Inject(moto.Fault{Answer: moto.Forbidden})
		c := newProvider(t, aws.Options{Secret: w.Secret(), RoleARN: w.RoleARN("r")}).CheckCredentials(t.Context(), w.site)
		if c.Status != metav1.ConditionFalse || !strings.Contains(c.Message, "AssumeRole") {
			t.Errorf("got %+v", c)
		}
	})
	t.Run("another account", func(t *testing.T) {
		w := newWorld(t)
		w.site.Account = "999999999999"
		if c := w.CheckCredentials(t.Context(), w.site); c.Status != metav1.ConditionUnknown || c.Reason != "WrongAccount" || len(w.Calls(nil)) != 1 {
			t.Errorf("got %+v after %v", c, w.Calls(nil))
		}
	})
}
