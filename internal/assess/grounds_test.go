package assess_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

const (
	denied = `{type: VMRunning, status: "False", reason: DeletionFailed, severity: Error, message: "RESPONSE 403: AuthorizationFailed"}`
	vm     = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/virtualMachines/m"

	// stuck is a hosted cluster that waits for one failing machine. Tests vary it by replacing text.
	stuck = `
	HostedCluster c/h {age: 1h, spec: {infraID: i, platform: {type: Azure}}, status: {conditions: []}}
	Namespace c-h {labels: {hypershift.openshift.io/hosted-control-plane: "true"}}
	Cluster c-h/i {age: 59m, annotations: {hypershift.openshift.io/cluster: c/h}, spec: {paused: false, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: h}}}
	AzureCluster c-h/h {cluster: i, finalizers: [], owners: [Cluster/i], spec: {subscriptionID: s, resourceGroup: g}}
	Machine c-h/m {age: 58m, cluster: i, owners: [Cluster/i], spec: {clusterName: i, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: m}}}
	AzureMachine c-h/m {age: 57m, cluster: i, annotations: {}, owners: [Machine/m], spec: {providerID: "azure://` + vm + `"}, status: {conditions: [` + denied + `]}}
	Deployment c-h/cluster-api {status: {availableReplicas: 1, replicas: 1}}
	Deployment c-h/capi-provider {status: {availableReplicas: 2}}`
)

// vary applies pairs of old and new text, each of which must change something.
func vary(t *testing.T, text string, pairs ...string) []*snapshot.Object {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("the fixture has no %q", pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return graphtest.Objects(t, text)
}

// assess judges the first of the objects.
func assessed(t *testing.T, objects []*snapshot.Object, o assess.Options, facts *assess.Facts, forbidden ...string) *assess.Assessment {
	t.Helper()
	target := objects[0]
	return plan.Assess(graphtest.Live(slices.Clone(objects), forbidden...), graphtest.Rules(t), target, o, facts, graphtest.Now)
}

func releasedOn(a *assess.Assessment) (all []v1alpha1.Grounds) {
	for _, release := range a.Deletion.Releases {
		all = append(all, release.Grounds)
	}
	return all
}

func answers(vmState, others v1alpha1.ResourceState) map[string]cloud.Finding {
	finding := func(state v1alpha1.ResourceState) cloud.Finding {
		return cloud.Finding{CloudResource: v1alpha1.CloudResource{State: state}}
	}
	const group = "/subscriptions/s/resourceGroups/g/providers/"
	return map[string]cloud.Finding{
		vm: finding(vmState),
		group + "Microsoft.Network/networkInterfaces/m-nic": finding(others),
		group + "Microsoft.Compute/disks/m_OSDisk":          finding(others),
	}
}

func TestGrounds(t *testing.T) {
	const (
		absent, present, unknown = v1alpha1.ResourceAbsent, v1alpha1.ResourcePresent, v1alpha1.ResourceUnknown
		providerUp               = "{status: {availableReplicas: 2}}"
	)
	down := func(since string) string {
		return `{status: {conditions: [{type: Available, status: "False", lastTransitionTime: "@` + since + `"}]}}`
	}
	hostedSays := func(conditionType, status string) []string {
		return []string{denied, "", "conditions: []", `conditions: [{type: ` + conditionType + `, status: "` + status + `"}]`}
	}
	for name, tc := range map[string]struct {
		change    []string
		options   func(*assess.Options)
		cloud     map[string]cloud.Finding
		forbidden []string
		want      v1alpha1.Grounds
		countdown time.Duration
	}{
		"a failed delete":                   {want: v1alpha1.GroundsProviderFailed},
		"a young failure":                   {change: []string{"age: 57m", "age: 9m"}, countdown: time.Minute},
		"throttling":                        {change: []string{"403: AuthorizationFailed", "429: TooManyRequests"}},
		"a paused machine":                  {change: []string{"annotations: {}", "annotations: {cluster.x-k8s.io/paused: ''}"}},
		"a paused cluster":                  {change: []string{"paused: false", "paused: true"}},
		"a moved machine":                   {change: []string{"annotations: {}", "annotations: {clusterctl.cluster.x-k8s.io/delete-for-move: ''}"}},
		"a moved cluster":                   {change: []string{"annotations: {hypershift", "annotations: {clusterctl.cluster.x-k8s.io/delete-for-move: '', hypershift"}},
		"a missing provider, Leases unread": {change: []string{denied, "", "c-h/capi-provider", "c-h/other", "Namespace c-h", "Namespace c-h\nLease x/y"}, forbidden: []string{"Lease"}},
		"only a foreign finalizer":          {change: []string{"annotations: {}", "finalizers: [example.test/mine]"}},
		"a child that still holds":          {change: []string{"Namespace c-h", "Namespace c-h\nWidget.example.test c-h/w {owners: [AzureMachine/m], finalizers: [example.test/w]}"}},
		"grounds left out":                  {options: func(o *assess.Options) { o.Grounds = []v1alpha1.Grounds{v1alpha1.GroundsGone} }},
		"an empty reviewed plan":            {options: func(o *assess.Options) { o.Permit = assess.NewPermit(nil) }},
		"unread Machines":                   {forbidden: []string{"Machine"}},
		"unread Deployments":                {forbidden: []string{"Deployment"}, want: v1alpha1.GroundsProviderFailed},
		"a false identity":                  {change: hostedSays("ValidAWSIdentityProvider", "False"), want: v1alpha1.GroundsCredentialsInvalid},
		"a false OIDC configuration":        {change: hostedSays("ValidOIDCConfiguration", "False"), want: v1alpha1.GroundsCredentialsInvalid},
		"an unknown identity":               {change: hostedSays("ValidAWSIdentityProvider", "Unknown")},
		"a provider that is down":           {change: []string{denied, "", providerUp, down("1h")}, want: v1alpha1.GroundsProviderAbsent},
		"a provider that is missing":        {change: []string{denied, "", "c-h/capi-provider", "c-h/other"}, countdown: 10 * time.Minute},
		"a provider that just fell":         {change: []string{denied, "", providerUp, down("4m")}, countdown: 6 * time.Minute},
		"a provider that was not read":      {change: []string{denied, ""}, forbidden: []string{"Deployment"}},
		"cluster-api down too":              {change: []string{denied, "", providerUp, down("1h"), "availableReplicas: 1, ", ""}},
		"silence":                           {change: []string{denied, ""}},
		"a time-out":                        {change: []string{denied, ""}, options: func(o *assess.Options) { o.OrphanAfter = new(time.Minute) }, want: v1alpha1.GroundsTimedOut},
		"a time-out to come":                {change: []string{denied, ""}, options: func(o *assess.Options) { o.OrphanAfter = new(time.Hour) }, countdown: 3 * time.Minute},
		"all absent, however young":         {change: []string{"age: 57m", "age: 1s"}, cloud: answers(absent, absent), want: v1alpha1.GroundsGone},
		"a disk that is still there":        {change: []string{denied, ""}, cloud: answers(absent, present)},
		"a VM that is not known":            {change: []string{denied, ""}, cloud: answers(unknown, absent)},
		"a create in flight":                {change: []string{"conditions: [" + denied + "]", "longRunningOperationStates: [{type: PUT}]"}, cloud: answers(absent, absent)},
	} {
		t.Run(name, func(t *testing.T) {
			options := assess.Defaults()
			if tc.options != nil {
				tc.options(&options)
			}
			a := assessed(t, vary(t, stuck, tc.change...), options, &assess.Facts{Cloud: tc.cloud}, tc.forbidden...)
			if got := releasedOn(a); len(got) > 1 || (len(got) == 1) != (tc.want != "") || (len(got) == 1 && got[0] != tc.want) {
				t.Errorf("grounds are %v, want %q", got, tc.want)
			}
			if tc.countdown != 0 && !a.Countdown.Equal(graphtest.Now.Add(tc.countdown)) {
				t.Errorf("the countdown ends at %v, want in %v", a.Countdown, tc.countdown)
			}
		})
	}
}

func TestOnlyAWholeClustersMachinesAreAbandoned(t *testing.T) {
	// The Cluster is deleting, but its live HostedCluster would make it again.
	objects := vary(t, stuck, "{age: 1h, ", "{")
	objects[0], objects[2] = objects[2], objects[0]
	if got := releasedOn(assessed(t, objects, assess.Defaults(), &assess.Facts{})); got != nil {
		t.Errorf("released on %v under a live HostedCluster", got)
	}
	facts := &assess.Facts{Cloud: answers(v1alpha1.ResourceAbsent, v1alpha1.ResourceAbsent)}
	if got := releasedOn(assessed(t, objects, assess.Defaults(), facts)); !slices.Equal(got, []v1alpha1.Grounds{v1alpha1.GroundsGone}) {
		t.Errorf("grounds are %v; Gone abandons nothing, so it should apply", got)
	}
}

func TestAnEarlierSightingCounts(t *testing.T) {
	inFlight := vary(t, stuck, denied, `{type: VMRunning, status: "False", reason: Deleting}`)
	facts := &assess.Facts{}
	if got := releasedOn(assessed(t, inFlight, assess.Defaults(), facts)); got != nil {
		t.Fatalf("released on %v with no failure seen", got)
	}
	facts.Remember(assessed(t, vary(t, stuck), assess.Defaults(), facts).Graph, graphtest.Now)
	if got := releasedOn(assessed(t, inFlight, assess.Defaults(), facts)); len(got) != 1 {
		t.Errorf("grounds are %v after the failure was seen", got)
	}
}

func TestGrace(t *testing.T) {
	young := []string{"age: 1h", "age: 11m", "age: 59m", "age: 11m", "age: 58m", "age: 11m"}
	for name, tc := range map[string]struct {
		change      []string
		given       *time.Duration
		lastRelease time.Duration
		progress    time.Duration
		expired     bool
	}{
		"stuck for long":                  {change: []string{denied, ""}, expired: true},
		"a release a minute ago":          {change: []string{denied, ""}, lastRelease: time.Minute},
		"a child that has just gone":      {change: []string{denied, ""}, progress: time.Second},
		"a child that went a while ago":   {change: []string{denied, ""}, progress: 2 * time.Minute, expired: true},
		"a release long ago":              {change: []string{denied, ""}, lastRelease: 11 * time.Minute, expired: true},
		"stretched while it progresses":   {change: []string{denied, "", "age: 57m", "age: 1m"}},
		"stretched by a countdown":        {change: append(young, "age: 57m", "age: 9m")},
		"a given one does not stretch":    {change: []string{"age: 57m", "age: 1m"}, given: new(10 * time.Minute), expired: true},
		"a public Azure cluster":          {change: append(young, "age: 57m", "age: 11m", denied, ""), expired: true},
		"a private Azure cluster":         {change: append(young, "age: 57m", "age: 11m", denied, "", "type: Azure", "type: Azure, azure: {topology: Private}")},
		"a delete in flight may yet fail": {change: []string{"DeletionFailed", "Deleting"}},
	} {
		t.Run(name, func(t *testing.T) {
			options := assess.Defaults()
			options.GracePeriod = tc.given
			run := assess.Moments{Began: graphtest.Now}
			if tc.lastRelease != 0 {
				run.Released = graphtest.Now.Add(-tc.lastRelease)
			}
			if tc.progress != 0 {
				run.Progressed = graphtest.Now.Add(-tc.progress)
			}
			if grace := assessed(t, vary(t, stuck, tc.change...), options, &assess.Facts{}).Grace(run); grace.Expired != tc.expired {
				t.Errorf("got %+v, want expired=%v", grace, tc.expired)
			}
		})
	}
}
