package leaks

import (
	"context"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/cloud/cloudtest"
	"github.com/teardown/teardown/internal/record"
)

type rejecting struct{ *cloudtest.Account }

func (rejecting) CheckCredentials(context.Context, v1alpha1.Site) metav1.Condition {
	return metav1.Condition{Status: metav1.ConditionFalse, Message: "expired"}
}

func TestVerifyListsWhatItClosesAndReportsRejectedCredentials(t *testing.T) {
	for name, c := range map[string]struct {
		there           []string
		reject, reports bool
		want            v1alpha1.ResourceState
	}{
		"present":                {there: []string{instance}, want: v1alpha1.ResourcePresent},
		"absent":                 {want: v1alpha1.ResourceAbsent},
		"rejected, with a leak":  {there: []string{instance}, reject: true, reports: true, want: v1alpha1.ResourcePresent},
		"rejected, with no leak": {reject: true, want: v1alpha1.ResourceAbsent},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, gone(), account(c.there...))
			if c.reject {
				s.Clouds[aws] = rejecting{s.account}
			}
			report, err := s.Verify(t.Context(), s.selection())
			if err != nil {
				t.Fatal(err)
			}
			listed := report.Table().Leaks
			if len(listed) != 1 || listed[0].State != c.want || s.stored().Status.Resources[0].State != c.want || (report.Rejected != nil) != c.reports {
				t.Errorf("got %+v and %v, want one that is %s", listed, report.Rejected, c.want)
			}
		})
	}
}

func TestVerifySearchesByTags(t *testing.T) {
	withInfra := func(r *record.Record) {
		r.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionInfrastructureDestroyed, Status: metav1.ConditionFalse}}
	}
	for name, c := range map[string]struct {
		change func(*record.Record)
		claims *claims.Claims
		want   []string
		gap    bool
	}{
		"hosted":          {want: []string{"lb"}},
		"hosted, --infra": {change: withInfra, want: []string{"lb", "vpc", "sg-named"}},
		"plain":           {change: func(r *record.Record) { r.Spec.Site.Hosted = false }, want: []string{"lb", "vpc"}},
		"to be kept": {change: func(r *record.Record) {
			r.Spec.Keep = &v1alpha1.Keep{Asked: []v1alpha1.Wish{v1alpha1.WishWorkloadResources}}
		}},
		"still there":       {change: func(r *record.Record) { r.Status.State = v1alpha1.StateStuck }},
		"only one NodePool": {change: func(r *record.Record) { r.Spec.Target.Kind = "NodePool" }},
		"moved":             {change: func(r *record.Record) { r.Spec.MayHaveMoved = true }, gap: true},
		"made again":        {claims: claimsOf(t, namesake), gap: true},
		"claims unread":     {claims: claims.Unknown(errors.New("forbidden")), gap: true},
	} {
		t.Run(name, func(t *testing.T) {
			r, cloud := gone(), account(instance, "lb", "vpc", "sg-named", "strange")
			cloud.Find("lb").KeptBy, cloud.Find("vpc").Beforehand, cloud.Find("strange").Ties.Tagged = v1alpha1.WishWorkloadResources, true, false
			if c.change != nil {
				c.change(r)
			}
			s := newScene(t, r, cloud)
			s.claims = c.claims
			report, err := s.Verify(t.Context(), s.selection())
			if err != nil {
				t.Fatal(err)
			}
			verified, gaps := s.stored(), report.Gaps
			if diff := cmp.Diff(append([]string{instance}, c.want...), leaks(verified)); diff != "" || (len(gaps) > 0) != c.gap {
				t.Errorf("gaps %v; leaks (-want +got):\n%s", gaps, diff)
			}
		})
	}
}

func TestAServiceOperatorsObjectNamesItsResourceWithoutAFinalizer(t *testing.T) {
	const id = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/natGateways/n"
	named := claimsOf(t, `NatGateway.network.azure.com ns/n {status: {id: "`+id+`"}}`).Named(v1alpha1.ProviderAzure)
	if diff := cmp.Diff(map[string]string{id: "NatGateway ns/n"}, named); diff != "" {
		t.Errorf("named (-want +got):\n%s", diff)
	}
}
