package hypershift

import (
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// object has been deleting for age, unless that is zero.
func object(platform kinds.Platform, age time.Duration, conditions ...standin.Condition) *standin.Object {
	o := &standin.Object{Object: map[string]any{}}
	standin.Set(o, string(platform), "spec", "platform", "type")
	if age > 0 {
		o.SetDeletionTimestamp(&metav1.Time{Time: time.Now().Add(-age)})
	}
	standin.PutConditions(o, conditions...)
	return o
}

func TestWhichAzureMachinesAreAbandoned(t *testing.T) {
	selfManaged, managed := object(kinds.Azure, time.Hour), object(kinds.Azure, time.Hour)
	standin.Set(managed, map[string]any{}, "spec", "platform", "azure", "azureAuthenticationConfig", "managedIdentities")
	machine := func(age time.Duration, reason string) *standin.Object {
		return object("", age, standin.Condition{Type: "Ready", Status: "False", Reason: reason, Message: "RESPONSE 503"})
	}
	provider := func(status string, age time.Duration) *standin.Object {
		return object("", 0, standin.Condition{Type: "Available", Status: status, Since: time.Now().Add(-age)})
	}
	up, failed, trying := provider("True", time.Hour), machine(time.Hour, "DeletionFailed"), machine(time.Hour, "Deleting")
	for name, tc := range map[string]struct {
		hc, machine, provider *standin.Object
		newest, older         bool
	}{
		"an outage":                  {managed, failed, up, true, true},
		"a young failure":            {managed, machine(time.Minute, "DeletionFailed"), up, false, false},
		"between two attempts":       {managed, trying, up, false, false},
		"a self-managed cluster":     {selfManaged, failed, up, true, false},
		"no provider":                {managed, trying, nil, true, false},
		"no provider, young machine": {managed, machine(time.Minute, "Deleting"), nil, false, false},
		"a provider long down":       {managed, trying, provider("False", time.Hour), true, false},
		"a provider just down":       {managed, trying, provider("False", time.Minute), false, false},
	} {
		newest := Operator{}.abandonsAzure(tc.hc, tc.machine, tc.provider)
		older := Operator{ManagedIdentitiesOnly: true}.abandonsAzure(tc.hc, tc.machine, tc.provider)
		if newest != tc.newest || older != tc.older {
			t.Errorf("%s: abandoned by the newest release %t, by the older %t", name, newest, older)
		}
	}
}

func TestWhatOnePassMakesOfAWSCredentials(t *testing.T) {
	identity := func(status string) standin.Condition {
		return standin.Condition{Type: identityProvider, Status: status}
	}
	for name, tc := range map[string]struct {
		hcp       *standin.Object
		age       time.Duration
		abandoned bool
	}{
		"valid":                     {object(kinds.AWS, 0, identity("True")), time.Minute, false},
		"valid, after ten minutes":  {object(kinds.AWS, 0, identity("True")), time.Hour, true},
		"unknown":                   {object(kinds.AWS, 0, identity("Unknown")), time.Minute, true},
		"not reported":              {object(kinds.AWS, 0), time.Minute, true},
		"the control plane is gone": {nil, time.Minute, true},
	} {
		hc := object(kinds.AWS, time.Hour, identity("True"), standin.Condition{Type: "ValidOIDCConfiguration", Status: "True"})
		standin.PutConditions(hc, copies(hc, tc.hcp)...)
		if got := (Operator{}).abandonsEndpoint(hc, object("", tc.age)); got != tc.abandoned {
			t.Errorf("%s: the endpoint service is abandoned: %t", name, got)
		}
	}
}

func TestCleanupIsCopiedFromADeletingControlPlane(t *testing.T) {
	done := standin.Condition{Type: resourcesDestroyed, Status: "True", Message: "All guest resources destroyed"}
	for name, tc := range map[string]struct {
		hcp  *standin.Object
		want string
	}{
		"live":     {object(kinds.Azure, 0, done), ""},
		"silent":   {object(kinds.Azure, time.Minute), "Unknown"},
		"reported": {object(kinds.Azure, time.Minute, done), "True"},
		"gone":     {nil, ""},
	} {
		hc := object(kinds.Azure, time.Hour)
		standin.PutConditions(hc, copies(hc, tc.hcp)...)
		if got := standin.ConditionOf(hc, resourcesDestroyed).Status; got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestCleanupGivesUpOnlyAtARequeue(t *testing.T) {
	if c := (Cleanup{}); c.givesUp(10*time.Minute+59*time.Second) || !c.givesUp(11*time.Minute+time.Second) {
		t.Error("want it to give up after eleven minutes")
	}
}

func TestTheSecurityGroupsMessageHidesMostCodes(t *testing.T) {
	passedOver := []string{"UnauthorizedOperation", "InvalidIdentityToken", "DependencyViolation"}
	for _, code := range append(passedOver, "AuthFailure") {
		report, retried := Cleanup{SecurityGroupError: code}.securityGroup()
		hidden := report.Message == "failed to delete AWS default security group"
		if report.Status != "False" || hidden == (code == "DependencyViolation") || retried == slices.Contains(passedOver, code) {
			t.Errorf("%s: %+v, retried %t", code, report, retried)
		}
	}
}
