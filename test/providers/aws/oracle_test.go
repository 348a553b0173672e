package aws_test

import (
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
)

// left lists what moto holds now and did not before the cluster. A VPC stands for its
// default security group and main route table, which AWS makes and deletes with it.
func (s *scene) left() []string {
	s.t.Helper()
	live := s.aws.Live(s.t)
	filter := func(name, value string) []ec2types.Filter {
		return []ec2types.Filter{{Name: aws.String(name), Values: []string{value}}}
	}
	groups, err := s.aws.EC2.DescribeSecurityGroups(s.t.Context(), &ec2.DescribeSecurityGroupsInput{Filters: filter("group-name", "default")})
	fixture.Must(s.t, err)
	for _, group := range groups.SecurityGroups {
		delete(live, *group.GroupId)
	}
	tables, err := s.aws.EC2.DescribeRouteTables(s.t.Context(), &ec2.DescribeRouteTablesInput{Filters: filter("association.main", "true")})
	fixture.Must(s.t, err)
	for _, table := range tables.RouteTables {
		delete(live, *table.RouteTableId)
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(live)), func(id string) bool { return s.before[id] })
}

// leftOne returns the one id with this text among those left, so that a test is sure of its premise.
func (s *scene) leftOne(text string) string {
	s.t.Helper()
	left := s.left()
	ids := slices.DeleteFunc(slices.Clone(left), func(id string) bool { return !strings.Contains(id, text) })
	if len(ids) != 1 {
		s.t.Fatalf("want one id with %q among %q", text, left)
	}
	return ids[0]
}

// wantLeft checks what the cluster has left in moto, and that nothing older has gone.
func (s *scene) wantLeft(ids ...string) {
	s.t.Helper()
	if left := s.left(); !slices.Equal(left, slices.Sorted(slices.Values(ids))) {
		s.t.Fatalf("moto holds %q, want %q", left, ids)
	}
	live := s.aws.Live(s.t)
	for id := range s.before {
		if !live[id] {
			s.t.Errorf("%s was not the cluster's, and has gone", id)
		}
	}
}

// wantAccountedFor checks that whatever is left is a leak or under an open gap, and that the record does not pass as clean.
func (s *scene) wantAccountedFor() {
	s.t.Helper()
	r := s.record()
	// Every cluster here has a gap for its workload cluster, which says nothing of what CAPA made.
	warned := slices.ContainsFunc(r.Status.TypedGaps, func(gap v1alpha1.Gap) bool {
		return gap.Kind != v1alpha1.GapNoWorkloadCluster && gap.Kind != v1alpha1.GapWorkloadUnread
	})
	for _, id := range s.left() {
		if !warned && !slices.Contains(r.Leaks(), id) {
			s.t.Errorf("%s is left, and is neither a leak nor under a gap; the gaps are %+v", id, r.Status.TypedGaps)
		}
	}
	if meta.IsStatusConditionTrue(r.Status.Conditions, v1alpha1.ConditionClean) {
		s.t.Error("the record says Clean")
	}
	s.run("leaks TARGET --fail-on-leaks").Expect(4)
}

// verifyFindsWhatIsLeft checks that after leaks verify, the leaks are exactly what is left.
func (s *scene) verifyFindsWhatIsLeft() {
	s.t.Helper()
	s.run("leaks verify TARGET CREDS --fail-on-leaks").Expect(4)
	r, left := s.record(), s.left()
	r.WantLeaks(left...)
	r.WantState(v1alpha1.ResourcePresent, left...)
}

// verifyFindsItClean checks that nothing is left, and that leaks verify proves it.
func (s *scene) verifyFindsItClean() {
	s.t.Helper()
	s.wantLeft()
	s.run("leaks verify TARGET CREDS --fail-on-leaks").Expect(0)
	r := s.record()
	r.WantLeaks()
	if clean := meta.FindStatusCondition(r.Status.Conditions, v1alpha1.ConditionClean); clean == nil || clean.Status != "True" {
		s.t.Errorf("Clean is %+v, with the gaps %+v", clean, r.Status.TypedGaps)
	}
}
