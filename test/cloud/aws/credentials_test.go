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

func TestBadCredentials(t *testing.T) {
	ambientAccount(t)
	const value, role = "hunter2", "arn:aws:iam::123456789012:role/r"
	sts := func(content string) aws.Options {
		return aws.Options{STSCredentialsFile: file(t, content), RoleARN: role}
	}
	shared := func(content string) aws.Options { return aws.Options{CredentialsFile: file(t, content)} }
	const good = "[default]\naws_access_key_id = k\naws_secret_access_key = " + value + "\n"
	for name, tc := range map[string]struct {
		options aws.Options
		want    string
	}{
		"nothing":               {aws.Options{}, "no AWS credentials"},
		"only a role":           {aws.Options{RoleARN: role}, "no AWS credentials"},
		"a role that is no ARN": {aws.Options{UseDefaultChain: true, RoleARN: value}, "--role-arn"},
		"a file and a role":     {aws.Options{CredentialsFile: file(t, good), RoleARN: role}, "cannot be combined"},
		"no such file":          {aws.Options{CredentialsFile: filepath.Join(t.TempDir(), "none"), UseDefaultChain: true}, "read --aws-creds"},
		"an empty file":         {shared(""), `no profile "default"`},
		"not INI":               {shared(`{"key": "` + value + `"}`), `no profile "default"`},
		"an empty profile":      {shared("[default]\nregion = us-east-1\n"), "aws_access_key_id"},
		"half a key":            {shared("[default]\naws_secret_access_key = " + value), "aws_access_key_id is missing"},
		"a malformed field":     {shared(good + "retry_mode = " + value), "malformed"},
		"a role from nowhere":   {shared("[default]\nrole_arn = " + role), "aws_access_key_id"},
		"a missing parent":      {shared("[default]\nsource_profile = x\nrole_arn = " + role), "source_profile"},
		"an ambient source":     {shared("[default]\ncredential_source = Environment\nrole_arn = " + role), "credential_source"},
		"no such profile":       {aws.Options{Profile: "none"}, `no profile "none"`},
		"a bad owner's file":    {aws.Options{CredentialsFile: file(t, good), VPCOwnerCredentialsFile: file(t, "")}, "--vpc-owner-aws-creds"},
		"STS without a role":    {aws.Options{STSCredentialsFile: file(t, "{}")}, "needs --role-arn"},
		"STS not JSON":          {sts(value), "not a JSON object"},
		"STS half a key":        {sts(`{"Credentials": {"AccessKeyId": "` + value + `"}}`), "Credentials.SecretAccessKey is missing"},
		"STS wrong type":        {sts(`{"Credentials": {"SessionToken": ["` + value + `"]}}`), "Credentials.SessionToken"},
		"an empty Secret":       {aws.Options{Secret: map[string][]byte{}, UseDefaultChain: true}, "aws_access_key_id is missing"},
		"half a Secret":         {aws.Options{Secret: map[string][]byte{"aws_access_key_id": []byte(value)}}, "aws_secret_access_key is missing"},
		"a Secret's program":    {aws.Options{Secret: secretFile("[default]\ncredential_process = " + value)}, "credential_process is not accepted"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := aws.New(t.Context(), tc.options)
			if wantError(t, err, tc.want); err != nil && strings.Contains(err.Error(), value) {
				t.Errorf("the error shows a value: %v", err)
			}
		})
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
