package azure

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
)

// CheckCredentials reads the cluster's subscription.
func (p *Provider) CheckCredentials(ctx context.Context, site v1alpha1.Site) metav1.Condition {
	condition := metav1.Condition{Type: v1alpha1.ConditionValidAzureIdentity, Status: metav1.ConditionUnknown, Reason: "StatusUnknown"}
	s, err := p.open(ctx, site, "")
	whose := "the Azure SDK's default chain"
	if p.credentials.secret != "" {
		whose = fmt.Sprintf("client %s from %s", p.credentials.client, p.credentials.source)
	} else if err == nil || statusOf(err) != 0 {
		whose = strings.TrimSpace(whose + " " + s.principal(ctx))
	}
	whose = fmt.Sprintf("teardown's own credentials (%s), not the cluster's,", whose)
	switch {
	case err == nil:
		condition.Status, condition.Reason = metav1.ConditionTrue, "AsExpected"
		condition.Message = fmt.Sprintf("%s can read subscription %s in %s", whose, s.subscription, s.environment.name)
	case isRejection(err):
		condition.Status, condition.Reason = metav1.ConditionFalse, "InvalidIdentityProvider"
		condition.Message = fmt.Sprintf("%s were rejected: %s", whose, p.credentials.describe(err))
	default:
		condition.Message = fmt.Sprintf("%s could not be checked: %s", whose, p.credentials.describe(err))
	}
	return condition
}

// principal says whom the chain signed in as, if the token tells. It is for display only.
func (s *session) principal(ctx context.Context) string {
	ctx, cancel := context.WithTimeout(ctx, s.options.CallTimeout/5)
	defer cancel()
	scope := s.environment.resourceManager().Audience + "/.default"
	token, err := s.credential.GetToken(ctx, policy.TokenRequestOptions{Scopes: []string{scope}, EnableCAE: true})
	parts := strings.Split(token.Token, ".")
	if err != nil || len(parts) != 3 {
		return ""
	}
	var claims struct{ UPN, AppID, OID string }
	payload, err := base64.RawURLEncoding.DecodeString(parts[1])
	if err != nil || json.Unmarshal(payload, &claims) != nil {
		return ""
	}
	if name := cmp.Or(claims.UPN, claims.AppID, claims.OID); name != "" {
		return "as " + name
	}
	return ""
}
