package aws

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/sts"

	"github.com/teardown/teardown/internal/textfile"
)

const (
	keyAccessKeyID = "aws_access_key_id"
	keySecretKey   = "aws_secret_access_key"
	keyToken       = "aws_session_token"
)

// fileSource reads a file that the user named, as both the config file and the credentials file.
func fileSource(flag, path, profile string, ambient bool) source {
	profile = cmp.Or(profile, os.Getenv("AWS_PROFILE"), config.DefaultSharedConfigProfile)
	return source{name: flag + " " + path, load: func(ctx context.Context, region string) (sdk.Config, error) {
		readable, cleanUp, err := asUTF8(path)
		if err != nil {
			return sdk.Config{}, err
		}
		defer cleanUp()
		return loadProfile(ctx, region, profile, readable, readable, ambient)
	}}
}

// asUTF8 returns a path that the SDK can read. The SDK takes nothing but a path, and takes a file that is
// unreadable or has a byte order mark for an empty one. So a file with a mark gets a private copy until cleanUp.
func asUTF8(path string) (readable string, cleanUp func(), err error) {
	saved, err := os.ReadFile(path)
	if err != nil {
		return "", nil, err
	}
	text, err := textfile.Decode(saved)
	if err != nil || bytes.Equal(text, saved) {
		return path, func() {}, err
	}
	file, err := os.CreateTemp("", "teardown-aws-")
	if err != nil {
		return "", nil, err
	}
	cleanUp = func() { _ = os.Remove(file.Name()) }
	_, err = file.Write(text)
	if err := errors.Join(err, file.Close()); err != nil {
		cleanUp()
		return "", nil, err
	}
	return file.Name(), cleanUp, nil
}

// profileSource reads a profile from the user's own AWS files.
func profileSource(profile string, ambient bool) source {
	return source{name: "the AWS profile", load: func(ctx context.Context, region string) (sdk.Config, error) {
		configFile := cmp.Or(os.Getenv("AWS_CONFIG_FILE"), config.DefaultSharedConfigFilename())
		credentialsFile := cmp.Or(os.Getenv("AWS_SHARED_CREDENTIALS_FILE"), config.DefaultSharedCredentialsFilename())
		return loadProfile(ctx, region, profile, configFile, credentialsFile, ambient)
	}}
}

func loadProfile(ctx context.Context, region, profile, configFile, credentialsFile string, ambient bool) (sdk.Config, error) {
	shared, err := config.LoadSharedConfigProfile(ctx, profile, func(o *config.LoadSharedConfigOptions) {
		o.ConfigFiles, o.CredentialsFiles = []string{configFile}, []string{credentialsFile}
	})
	if _, broken := errors.AsType[config.SharedConfigAssumeRoleError](err); broken {
		return sdk.Config{}, fmt.Errorf("profile %q: source_profile names no profile with credentials", profile)
	}
	if _, missing := errors.AsType[config.SharedConfigProfileNotExistError](err); missing {
		return sdk.Config{}, fmt.Errorf("there is no profile %q; add it, or name another", profile)
	}
	if err := checkProfile(&shared, err, ambient); err != nil {
		return sdk.Config{}, fmt.Errorf("profile %q: %w", profile, err)
	}
	// Naming the profile ranks it above keys in the environment.
	return loadConfig(ctx, region, config.WithSharedConfigProfile(profile),
		config.WithSharedConfigFiles([]string{configFile}), config.WithSharedCredentialsFiles([]string{credentialsFile}))
}

// checkProfile refuses a profile without credentials of its own, for which the SDK would go on to the
// container and instance metadata services. It does not pass loadErr on, which may quote a value.
func checkProfile(p *config.SharedConfig, loadErr error, ambient bool) error {
	for p.Source != nil {
		p = p.Source
	}
	switch {
	case loadErr != nil && !strings.Contains(loadErr.Error(), "partial credentials"):
		return errors.New("a field is malformed or two conflict; try it with `aws sts get-caller-identity`")
	case loadErr != nil:
		return fmt.Errorf("%s or %s is missing", keyAccessKeyID, keySecretKey)
	case p.Credentials.HasKeys():
		return nil
	case p.CredentialSource != "" && !ambient:
		return errors.New("credential_source uses ambient credentials; ask for the default chain to allow that")
	case cmp.Or(p.CredentialSource, p.WebIdentityTokenFile, p.CredentialProcess, p.SSOSessionName, p.SSOStartURL, p.LoginSession) == "":
		return fmt.Errorf("%s and %s are missing", keyAccessKeyID, keySecretKey)
	}
	return nil
}

// secretSource does not hand a Secret's file to the SDK, which reads only from
// disk and would let whoever wrote the Secret run a program or move an endpoint.
func secretSource(data map[string][]byte, profile string) (source, error) {
	const name = "the Secret"
	values := map[string]string{}
	for _, key := range []string{keyAccessKeyID, keySecretKey, keyToken, "credentials"} {
		text, err := textfile.Decode(data[key])
		if err != nil {
			return source{}, fmt.Errorf("%s: %s is not text", name, key)
		}
		values[key] = strings.TrimSpace(string(text))
	}
	fields, file := values, values["credentials"]
	if file != "" && fields[keyAccessKeyID] == "" && fields[keySecretKey] == "" {
		profile = cmp.Or(profile, config.DefaultSharedConfigProfile)
		fields = readProfile(file, profile)
		if fields == nil {
			return source{}, fmt.Errorf("%s: credentials has no profile %q", name, profile)
		}
		for _, key := range []string{"credential_process", "credential_source", "sso_session", "sso_start_url"} {
			if fields[key] != "" {
				return source{}, fmt.Errorf("%s: %s is not accepted here; give keys, or role_arn and web_identity_token_file", name, key)
			}
		}
	}
	role, keys := fields["role_arn"], fields
	if tokenFile := fields["web_identity_token_file"]; tokenFile != "" {
		if role == "" {
			return source{}, fmt.Errorf("%s: role_arn is missing", name)
		}
		return webIdentitySource(name, role, tokenFile), nil
	}
	if parent := fields["source_profile"]; parent != "" {
		keys = readProfile(file, parent)
	}
	for _, key := range []string{keyAccessKeyID, keySecretKey} {
		if keys[key] == "" {
			return source{}, fmt.Errorf("%s: %s is missing", name, key)
		}
	}
	s := staticSource(name, keys[keyAccessKeyID], keys[keySecretKey], keys[keyToken])
	if role != "" {
		s = s.assuming(role, fields["external_id"])
	}
	return s, nil
}

func webIdentitySource(name, role, tokenFile string) source {
	return source{name: name, load: func(_ context.Context, region string) (sdk.Config, error) {
		cfg, err := bareConfig(region)
		if err != nil {
			return cfg, err
		}
		cfg.Credentials = sdk.NewCredentialsCache(stscreds.NewWebIdentityRoleProvider(sts.NewFromConfig(cfg), role,
			stscreds.IdentityTokenFile(tokenFile), func(o *stscreds.WebIdentityRoleOptions) { o.RoleSessionName = sessionName }))
		return cfg, nil
	}}
}

// readProfile returns one section of a shared file, or nil if there is none.
func readProfile(file, profile string) map[string]string {
	var fields map[string]string
	inside := false
	for line := range strings.Lines(file) {
		line = strings.TrimSpace(line)
		if header, ok := strings.CutPrefix(line, "["); ok {
			header, _, _ = strings.Cut(header, "]")
			inside = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(header), "profile ")) == profile
			if inside && fields == nil {
				fields = map[string]string{}
			}
		} else if key, value, ok := strings.Cut(line, "="); ok && inside {
			fields[strings.ToLower(strings.TrimSpace(key))] = strings.Trim(strings.TrimSpace(value), `"'`)
		}
	}
	return fields
}
