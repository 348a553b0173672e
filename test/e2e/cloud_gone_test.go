package e2e_test

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin/azure"
)

var machineFinalizer = kinds.ProviderFinalizer(kinds.Azure.Machine())

func TestGoneNeedsEveryResourceToBeAbsent(t *testing.T) {
	t.Parallel()
	s := plain(t, fixture.Spec{Machines: 2, Static: true, Provider: forbidden})
	markStuck(t, s.Cluster)
	finish := "finish TARGET --yes --grounds Gone --grace-period 1s"
	nothingReleased := func(line string, texts ...string) {
		t.Helper()
		s.run(line).Expect(3, texts...)
		env.AssertHeld(t, machineFinalizer, s.InfraMachines...)
		s.cloud.Heal()
	}
	nothingReleased(finish + creds)

	// The first machine is gone. Of the second, only the disk is left.
	disk := s.Instances[1].Resources[2]
	s.cloud.Remove(s.Instances[0].Resources...)
	s.cloud.Remove(s.Instances[1].Resources[:2]...)
	nothingReleased(finish)
	s.cloud.Inject(azure.Forbidden("/providers/"))
	nothingReleased(finish + creds)
	s.cloud.Hide("Microsoft.Compute/disks")
	nothingReleased(finish + creds)
	s.cloud.SetSubscriptionState("")
	nothingReleased(finish + creds)
	s.cloud.RevokeSecret()
	nothingReleased(finish+creds, "ValidAzureIdentityProvider=False")
	s.record().WantCondition(v1alpha1.ConditionValidAzureIdentity, "False/InvalidIdentityProvider")

	s.cloud.Inject(azure.Throttled(2, 1))
	s.run(finish+creds).Expect(3, "(Gone)")
	env.AssertGone(t, s.InfraMachines[0])
	env.AssertHeld(t, machineFinalizer, s.InfraMachines[1])

	s.cloud.Remove(disk)
	s.Revive(t)
	s.run("finish TARGET --yes --grounds Gone" + creds).Expect(0)
	r := s.record()
	r.WantReleases(map[string]int{"Gone AzureMachine": 2})
	r.WantCondition(v1alpha1.ConditionValidAzureIdentity, "True/AsExpected")
	s.wantNoDeletesInAzure()
}

func TestGoneIsNotJudgedFromAnotherSubscriptionOrWhileThrottled(t *testing.T) {
	t.Parallel()
	for name, account := range map[string]string{"another subscription": fixture.AzureSubscription, "throttled": azure.Subscription} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := plain(t, fixture.Spec{Machines: 1, Account: account, Static: true, Provider: silent})
			s.cloud.Remove(s.cloud.GroupID(s.ResourceGroup))
			if account == azure.Subscription {
				s.cloud.Inject(azure.Throttled(0, 600))
			}
			s.MarkDeleting(t)
			s.run("finish TARGET --yes --grace-period 1s" + creds).Expect(3)
			env.AssertHeld(t, machineFinalizer, s.InfraMachines...)
		})
	}
}

func TestExplainChecksOurOwnCredentials(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Static: true})
	if out := s.run("explain TARGET").Expect(0); strings.Contains(out.Stdout, "ValidAzure") || len(s.cloud.Requests()) > 0 {
		t.Errorf("Azure was asked without credentials: %s", out)
	}
	s.run("explain TARGET"+creds).Expect(0, "ValidAzureIdentityProvider=True", azure.ClientID)
	s.cloud.Inject(azure.Forbidden(""))
	s.run("explain TARGET"+creds).Expect(0, "ValidAzureIdentityProvider=False")
	s.cloud.Heal()
	s.cloud.SetSubscriptionState("")
	s.run("explain TARGET"+creds).Expect(0, "ValidAzureIdentityProvider=Unknown")
}

func TestBadCredentialFilesNameTheFieldAndChangeNothing(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Static: true})
	before := s.Remember(t)
	ids := "subscriptionId: " + azure.Subscription + "\ntenantId: " + azure.Tenant + "\n"
	for _, c := range []struct{ flags, file, want string }{
		{"--azure-creds bad", ids + "clientSecret: " + azure.ClientSecret, "clientId"},
		{"--azure-creds bad", ids + "clientId: " + azure.ClientID, "clientSecret"},
		{"--azure-creds bad", ids + "clientId: x\nclientSecret: [" + azure.ClientSecret, "bad"},
		{"--azure-creds missing", "", "missing"},
		{"--aws-creds bad", "[default]\naws_secret_access_key = " + azure.ClientSecret, "aws_access_key_id"},
		{"--sts-creds bad --role-arn arn:aws:iam::123456789012:role/r", `{"Credentials": {"SecretAccessKey": "` + azure.ClientSecret + `"}}`, "AccessKeyId"},
		{"--secret-creds " + s.Name + "-pull-secret", "", "aws_access_key_id"},
	} {
		s.write("bad", c.file)
		s.run("destroy TARGET --yes "+c.flags).Expect(1, c.want)
	}
	before.AssertUntouched(t)
}
