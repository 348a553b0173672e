package aws

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	secretKey   = "hunter2"
	roleARN     = "arn:aws:iam::123456789012:role/r"
	goodProfile = "[default]\naws_access_key_id = k\naws_secret_access_key = " + secretKey + "\n"
)

func file(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// isolate hides the user's own AWS files, and puts keys in the environment for a source to fall through to.
func isolate(t *testing.T) {
	for name, value := range map[string]string{
		"EC2_METADATA_DISABLED": "true", "CONFIG_FILE": os.DevNull, "SHARED_CREDENTIALS_FILE": os.DevNull, "PROFILE": "", "CA_BUNDLE": "",
		"ACCESS_KEY_ID": "ambient", "SECRET_ACCESS_KEY": "ambient",
	} {
		t.Setenv("AWS_"+name, value)
	}
}

func TestCredentialsAreReadHoweverTheyWereSaved(t *testing.T) {
	isolate(t)
	copies := t.TempDir()
	for name, c := range map[string]struct {
		text    string
		options func(saved string) Options
	}{
		"a shared file":   {goodProfile, func(saved string) Options { return Options{CredentialsFile: file(t, saved)} }},
		"a Secret's file": {goodProfile, func(saved string) Options { return Options{Secret: map[string][]byte{"credentials": []byte(saved)}} }},
		"a Secret's key": {secretKey + "\n", func(saved string) Options {
			return Options{Secret: map[string][]byte{keyAccessKeyID: []byte("k"), keySecretKey: []byte(saved)}}
		}},
		"STS's JSON": {"{\n\t\"Credentials\": {\"AccessKeyId\": \"k\", \"SecretAccessKey\": \"hunter2\"}\n}\n", func(saved string) Options {
			return Options{STSCredentialsFile: file(t, saved)}
		}},
		"STS's YAML": {"Credentials:\n  AccessKeyId: k\n  SecretAccessKey: hunter2\n", func(saved string) Options {
			return Options{STSCredentialsFile: file(t, saved)}
		}},
	} {
		t.Setenv("TMPDIR", copies)
		windows := strings.ReplaceAll(c.text, "\n", "\r\n")
		powerShell, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
		if err != nil {
			t.Fatal(err)
		}
		for _, saved := range list(c.text, windows, "\ufeff"+windows, powerShell) {
			source, err := c.options(saved).mainSource()
			if err != nil {
				t.Fatalf("%s as %q: %v", name, saved, err)
			}
			cfg, err := source.load(t.Context(), region)
			if err != nil {
				t.Fatalf("%s as %q: %v", name, saved, err)
			}
			if got, err := cfg.Credentials.Retrieve(t.Context()); err != nil || got.AccessKeyID != "k" || got.SecretAccessKey != secretKey {
				t.Errorf("%s as %q: got %+v, %v", name, saved, got, err)
			}
		}
	}
	if left, err := os.ReadDir(copies); err != nil || len(left) > 0 {
		t.Errorf("copies of the credentials were left: %v, %v", left, err)
	}
}

func TestBadCredentialsNameTheFieldAndNeverTheValue(t *testing.T) {
	isolate(t)
	const value, role, good = secretKey, roleARN, goodProfile
	sts := func(content string) Options {
		return Options{STSCredentialsFile: file(t, content), RoleARN: role}
	}
	shared := func(content string) Options { return Options{CredentialsFile: file(t, content)} }
	for name, tc := range map[string]struct {
		options Options
		want    string
	}{
		"nothing":               {Options{}, "no AWS credentials"},
		"only a role":           {Options{RoleARN: role}, "no AWS credentials"},
		"a role that is no ARN": {Options{UseDefaultChain: true, RoleARN: value}, "--role-arn"},
		"a file and a role":     {Options{CredentialsFile: file(t, good), RoleARN: role}, "cannot be combined"},
		"no such file":          {Options{CredentialsFile: filepath.Join(t.TempDir(), "none"), UseDefaultChain: true}, "read --aws-creds"},
		"an empty file":         {shared(""), `no profile "default"`},
		"not INI":               {shared(`{"key": "` + value + `"}`), `no profile "default"`},
		"an empty profile":      {shared("[default]\nregion = us-east-1\n"), "aws_access_key_id"},
		"half a key":            {shared("[default]\naws_secret_access_key = " + value), "aws_access_key_id or aws_secret_access_key is missing"},
		"a malformed field":     {shared(good + "retry_mode = " + value), "malformed"},
		"a role from nowhere":   {shared("[default]\nrole_arn = " + role), "aws_access_key_id"},
		"a missing parent":      {shared("[default]\nsource_profile = x\nrole_arn = " + role), "source_profile"},
		"an ambient source":     {shared("[default]\ncredential_source = Environment\nrole_arn = " + role), "credential_source"},
		"no such profile":       {Options{Profile: "none"}, `no profile "none"`},
		"a bad owner's file":    {Options{CredentialsFile: file(t, good), VPCOwnerCredentialsFile: file(t, "")}, "--vpc-owner-aws-creds"},
		"STS without a role":    {Options{STSCredentialsFile: file(t, "{}")}, "needs --role-arn"},
		"STS not JSON":          {sts(value), "not a JSON or YAML object"},
		"STS half a key":        {sts(`{"Credentials": {"AccessKeyId": "` + value + `"}}`), "Credentials.SecretAccessKey is missing"},
		"STS wrong type":        {sts(`{"Credentials": {"SessionToken": ["` + value + `"]}}`), "Credentials.SessionToken"},
		"an empty Secret":       {Options{Secret: map[string][]byte{}, UseDefaultChain: true}, "aws_access_key_id is missing"},
		"half a Secret":         {Options{Secret: map[string][]byte{"aws_access_key_id": []byte(value)}}, "aws_secret_access_key is missing"},
		"a Secret's program":    {Options{Secret: map[string][]byte{"credentials": []byte("[default]\ncredential_process = " + value)}}, "not accepted"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := New(t.Context(), tc.options)
			if err == nil || !strings.Contains(err.Error(), tc.want) || strings.Contains(err.Error(), value) {
				t.Errorf("got %v, want %q and no value", err, tc.want)
			}
		})
	}
}
