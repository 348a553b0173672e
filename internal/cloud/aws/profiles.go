package aws

import (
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
)

const (
	keyAccessKeyID = "aws_access_key_id"
	keySecretKey   = "aws_secret_access_key"
	keyToken       = "aws_session_token"
)

func fileSource(ctx context.Context, flag, path, profile string, ambient bool) (source, error) {
	// The SDK takes an unreadable file for an empty one.
	data, err := os.ReadFile(path)
	if err != nil {
		return source{}, fmt.Errorf("read %s: %w", flag, err)
	}
	profile = cmp.Or(profile, os.Getenv("AWS_PROFILE"), config.DefaultSharedConfigProfile)
	if fields := readProfile(data, profile); fields[keyAccessKeyID] != "" || fields[keySecretKey] != "" {
		if err := requireKeys(fields); err != nil {
			return source{}, fmt.Errorf("%s %s, profile %q: %w", flag, path, profile, err)
		}
	}
	return profileSource(ctx, flag+" "+path, profile, path, path, ambient)
}

// profileSource refuses a profile without credentials of its own, for which
// the SDK would go on to the container and instance metadata services.
func profileSource(ctx context.Context, name, profile, configFile, credentialsFile string, ambient bool) (source, error) {
	shared, err := config.LoadSharedConfigProfile(ctx, profile, func(o *config.LoadSharedConfigOptions) {
		o.ConfigFiles, o.CredentialsFiles = []string{configFile}, []string{credentialsFile}
	})
	if _, broken := errors.AsType[config.SharedConfigAssumeRoleError](err); broken {
		return source{}, fmt.Errorf("%s, profile %q: source_profile names no profile with credentials", name, profile)
	}
	if _, missing := errors.AsType[config.SharedConfigProfileNotExistError](err); missing {
		return source{}, fmt.Errorf("%s: there is no profile %q; add it, or name another", name, profile)
	}
	if err != nil {
		// The SDK's message may quote a value.
		return source{}, fmt.Errorf("%s, profile %q: a field is malformed or two conflict; try it with `aws sts get-caller-identity`", name, profile)
	}
	root := &shared
	for root.Source != nil {
		root = root.Source
	}
	switch {
	case root.Credentials.HasKeys():
	case root.CredentialSource != "" && !ambient:
		return source{}, fmt.Errorf("%s, profile %q: credential_source uses ambient credentials; ask for the default chain to allow that", name, profile)
	case cmp.Or(root.CredentialSource, root.WebIdentityTokenFile, root.CredentialProcess, root.SSOSessionName, root.SSOStartURL, root.LoginSession) == "":
		return source{}, fmt.Errorf("%s, profile %q: %s and %s are missing", name, profile, keyAccessKeyID, keySecretKey)
	}
	return source{name: name, load: func(ctx context.Context, region string) (sdk.Config, error) {
		// Naming the profile ranks it above keys in the environment.
		return loadConfig(ctx, region, config.WithSharedConfigProfile(profile),
			config.WithSharedConfigFiles([]string{configFile}), config.WithSharedCredentialsFiles([]string{credentialsFile}))
	}}, nil
}

// secretSource does not hand a Secret's file to the SDK, which reads only from
// disk and would let whoever wrote the Secret run a program or move an endpoint.
func secretSource(data map[string][]byte, profile string) (source, error) {
	const name = "the Secret"
	fields := map[string]string{}
	for _, key := range []string{keyAccessKeyID, keySecretKey, keyToken} {
		fields[key] = strings.TrimSpace(string(data[key]))
	}
	if file, ok := data["credentials"]; ok && fields[keyAccessKeyID] == "" && fields[keySecretKey] == "" {
		profile = cmp.Or(profile, config.DefaultSharedConfigProfile)
		if fields = readProfile(file, profile); fields == nil {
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
		keys = readProfile(data["credentials"], parent)
	}
	if err := requireKeys(keys); err != nil {
		return source{}, fmt.Errorf("%s: %w", name, err)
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

func requireKeys(fields map[string]string) error {
	for _, key := range []string{keyAccessKeyID, keySecretKey} {
		if fields[key] == "" {
			return fmt.Errorf("%s is missing", key)
		}
	}
	return nil
}

// readProfile returns one section of a shared file, or nil if there is none.
func readProfile(file []byte, profile string) map[string]string {
	var fields map[string]string
	inside := false
	for line := range strings.Lines(string(file)) {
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
