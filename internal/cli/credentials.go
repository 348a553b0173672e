package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/cloud/aws"
	"github.com/teardown/teardown/internal/cloud/azure"
)

// credentialFlags name credentials without holding them, so a printed command may repeat them.
var credentialFlags = []string{
	"azure-creds", "azure-default-creds", "azure-cloud",
	"aws-creds", "sts-creds", "secret-creds", "role-arn", "aws-profile", "aws-default-creds", "vpc-owner-aws-creds", "aws-management-account",
}

// credentials are the clouds that the user gave credentials for, or asked to find them for.
type credentials struct {
	azure  azure.Options
	aws    aws.Options
	secret string

	// subscription and baseDomain come with the credentials, for --infra from flags alone.
	subscription, baseDomain string
}

func (c *credentials) addFlags(flags *pflag.FlagSet) {
	c.addAzureFlags(flags)
	c.addAWSFlags(flags)
	flags.BoolVar(&c.aws.UseDefaultChain, "aws-default-creds", false, "Use the AWS SDK's chain of credentials")
}

func (c *credentials) addAzureFlags(flags *pflag.FlagSet) {
	flags.StringVar(&c.azure.CredentialsFile, "azure-creds", "", "JSON or YAML `file` with subscriptionId, tenantId, clientId and clientSecret")
	flags.BoolVar(&c.azure.UseDefaultChain, "azure-default-creds", false, "Use the Azure SDK's chain of credentials, workload identity included")
	flags.StringVar(&c.azure.Cloud, "azure-cloud", "", "The Azure cloud's `name` (default the cluster's own, or AzurePublicCloud)")
}

func (c *credentials) addAWSFlags(flags *pflag.FlagSet) {
	flags.StringVar(&c.aws.CredentialsFile, "aws-creds", "", "AWS shared credentials `file`")
	flags.StringVar(&c.aws.STSCredentialsFile, "sts-creds", "", "JSON `file` from 'aws sts get-session-token'")
	flags.StringVar(&c.secret, "secret-creds", "", "`Secret` in the namespace with aws_access_key_id and aws_secret_access_key")
	flags.StringVar(&c.aws.RoleARN, "role-arn", "", "`ARN` of an AWS role to assume")
	flags.StringVar(&c.aws.Profile, "aws-profile", "", "AWS `profile` to use")
	flags.StringVar(&c.aws.VPCOwnerCredentialsFile, "vpc-owner-aws-creds", "", "AWS credentials `file` of the account that owns a shared VPC")
	flags.StringVar(&c.aws.ManagementAccount, "aws-management-account", "", "The management cluster's AWS account `id`, which holds endpoint services")
}

// providers makes no call to any cloud. from is where --secret-creds is read, and may be nil.
func (c *credentials) providers(ctx context.Context, from *cluster) (cloud.Providers, error) {
	providers := cloud.Providers{}
	if c.azure.CredentialsFile != "" || c.azure.UseDefaultChain {
		provider, err := azure.New(c.azure)
		if err != nil {
			return nil, err
		}
		providers[v1alpha1.ProviderAzure], c.subscription = provider, provider.Subscription()
	}

	o := c.aws
	if c.secret != "" {
		var err error
		if o.Secret, err = c.readSecret(ctx, from); err != nil {
			return nil, fmt.Errorf("--secret-creds: %w", err)
		}
		c.baseDomain = string(o.Secret["baseDomain"])
	}
	if o.CredentialsFile+o.STSCredentialsFile+o.RoleARN+o.Profile+o.VPCOwnerCredentialsFile+c.secret != "" || o.UseDefaultChain {
		provider, err := aws.New(ctx, o)
		if err != nil {
			return nil, err
		}
		providers[v1alpha1.ProviderAWS] = provider
	}
	return providers, nil
}

func (c *credentials) readSecret(ctx context.Context, from *cluster) (map[string][]byte, error) {
	if from == nil {
		return nil, errors.New("needs a live cluster; use --aws-creds instead")
	}
	client, err := corev1.NewForConfig(from.Client().Config())
	if err != nil {
		return nil, err
	}
	secret, err := client.Secrets(from.namespace).Get(ctx, c.secret, metav1.GetOptions{})
	if err != nil {
		return nil, fmt.Errorf("in namespace %s: %w", from.namespace, err)
	}
	if secret.Data == nil {
		return map[string][]byte{}, nil
	}
	return secret.Data, nil
}
