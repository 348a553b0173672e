package moto

import (
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager/types"
)

// StoredSecret makes a secret in Secrets Manager, and returns its name.
func (s Seeder) StoredSecret(name string) string {
	return *call(s.t, s.SecretsManager.CreateSecret, &secretsmanager.CreateSecretInput{
		Name: &name, SecretBinary: []byte("join token"),
		Tags: tagList(s.tags, func(k, v *string) types.Tag { return types.Tag{Key: k, Value: v} }),
	}).Name
}
