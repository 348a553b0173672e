package grounds_test

import (
	"slices"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

func TestGrounds(t *testing.T) {
	const (
		absent, present, unknown = v1alpha1.ResourceAbsent, v1alpha1.ResourcePresent, v1alpha1.ResourceUnknown
		providerUp               = "{status: {availableReplicas: 2}}"
	)
	down := func(since string) string {
		return `{status: {conditions: [{type: Available, status: "False", lastTransitionTime: "@` + since + `"}]}}`
	}
	hostedSays := func(conditionType, status string) []string {
		return []string{fixture.Denied, "", "conditions: []", `conditions: [{type: ` + conditionType + `, status: "` + status + `"}]`}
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
		"a missing provider, Leases unread": {change: []string{fixture.Denied, "", "c-h/capi-provider", "c-h/other", "Namespace c-h", "Namespace c-h\nLease x/y"}, forbidden: []string{"Lease"}},
		"only a foreign finalizer":          {change: []string{"annotations: {}", "finalizers: [example.test/mine]"}},
		"a child that still holds":          {change: []string{"Namespace c-h", "Namespace c-h\nWidget.example.test c-h/w {owners: [AzureMachine/m], finalizers: [example.test/w]}"}},
		"grounds left out":                  {options: func(o *assess.Options) { o.Grounds = []v1alpha1.Grounds{v1alpha1.GroundsGone} }},
		"an empty reviewed plan":            {options: func(o *assess.Options) { o.Permit = assess.NewPermit(nil) }},
		"unread Machines":                   {forbidden: []string{"Machine"}},
		"unread Deployments":                {forbidden: []string{"Deployment"}, want: v1alpha1.GroundsProviderFailed},
		"a false identity":                  {change: hostedSays("ValidAWSIdentityProvider", "False"), want: v1alpha1.GroundsCredentialsInvalid},
		"a false OIDC configuration":        {change: hostedSays("ValidOIDCConfiguration", "False"), want: v1alpha1.GroundsCredentialsInvalid},
		"an unknown identity":               {change: hostedSays("ValidAWSIdentityProvider", "Unknown")},
		"a provider that is down":           {change: []string{fixture.Denied, "", providerUp, down("1h")}, want: v1alpha1.GroundsProviderAbsent},
		"a provider that is missing":        {change: []string{fixture.Denied, "", "c-h/capi-provider", "c-h/other"}, countdown: 10 * time.Minute},
		"a provider that just fell":         {change: []string{fixture.Denied, "", providerUp, down("4m")}, countdown: 6 * time.Minute},
		"a provider that was not read":      {change: []string{fixture.Denied, ""}, forbidden: []string{"Deployment"}},
		"cluster-api down too":              {change: []string{fixture.Denied, "", providerUp, down("1h"), "availableReplicas: 1, ", ""}},
		"silence":                           {change: []string{fixture.Denied, ""}},
		"a time-out":                        {change: []string{fixture.Denied, ""}, options: func(o *assess.Options) { o.OrphanAfter = new(time.Minute) }, want: v1alpha1.GroundsTimedOut},
		"a time-out to come":                {change: []string{fixture.Denied, ""}, options: func(o *assess.Options) { o.OrphanAfter = new(time.Hour) }, countdown: 3 * time.Minute},
		"all absent, however young":         {change: []string{"age: 57m", "age: 1s"}, cloud: fixture.CloudSays(absent, absent), want: v1alpha1.GroundsGone},
		"a disk that is still there":        {change: []string{fixture.Denied, ""}, cloud: fixture.CloudSays(absent, present)},
		"a VM that is not known":            {change: []string{fixture.Denied, ""}, cloud: fixture.CloudSays(unknown, absent)},
		"a create in flight":                {change: []string{"conditions: [" + fixture.Denied + "]", "longRunningOperationStates: [{type: PUT}]"}, cloud: fixture.CloudSays(absent, absent)},
	} {
		t.Run(name, func(t *testing.T) {
			options := assess.Defaults()
			if tc.options != nil {
				tc.options(&options)
			}
			a := fixture.Assess(t, graphtest.Vary(t, fixture.Stuck, tc.change...), options, &assess.Facts{Cloud: tc.cloud}, tc.forbidden...)
			if got := fixture.ReleasedOn(a); len(got) > 1 || (len(got) == 1) != (tc.want != "") || (len(got) == 1 && got[0] != tc.want) {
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
	objects := graphtest.Vary(t, fixture.Stuck, "{age: 1h, ", "{")
	objects[0], objects[2] = objects[2], objects[0]
	if got := fixture.ReleasedOn(fixture.Assess(t, objects, assess.Defaults(), &assess.Facts{})); got != nil {
		t.Errorf("released on %v under a live HostedCluster", got)
	}
	facts := &assess.Facts{Cloud: fixture.CloudSays(v1alpha1.ResourceAbsent, v1alpha1.ResourceAbsent)}
	if got := fixture.ReleasedOn(fixture.Assess(t, objects, assess.Defaults(), facts)); !slices.Equal(got, []v1alpha1.Grounds{v1alpha1.GroundsGone}) {
		t.Errorf("grounds are %v; Gone abandons nothing, so it should apply", got)
	}
}

func TestAnEarlierSightingCounts(t *testing.T) {
	inFlight := graphtest.Vary(t, fixture.Stuck, fixture.Denied, `{type: VMRunning, status: "False", reason: Deleting}`)
	facts := &assess.Facts{}
	if got := fixture.ReleasedOn(fixture.Assess(t, inFlight, assess.Defaults(), facts)); got != nil {
		t.Fatalf("released on %v with no failure seen", got)
	}
	facts.Remember(fixture.Assess(t, graphtest.Vary(t, fixture.Stuck), assess.Defaults(), facts).Graph, graphtest.Now)
	if got := fixture.ReleasedOn(fixture.Assess(t, inFlight, assess.Defaults(), facts)); len(got) != 1 {
		t.Errorf("grounds are %v after the failure was seen", got)
	}
}

func TestGoneSparesAVolumeInUse(t *testing.T) {
	const volume = `PersistentVolume pv {age: 1h, finalizers: [kubernetes.io/pv-controller], spec: {claimRef: {namespace: 'n', name: data}, ` +
		`persistentVolumeReclaimPolicy: Delete, csi: {driver: disk.csi.azure.com, volumeHandle: "` + fixture.VM + `"}}}` + "\n"
	for claim, want := range map[string][]v1alpha1.Grounds{fixture.BoundClaim: nil, "": {v1alpha1.GroundsGone}} {
		facts := &assess.Facts{Cloud: fixture.CloudSays(v1alpha1.ResourceAbsent, v1alpha1.ResourceAbsent)}
		if got := fixture.ReleasedOn(fixture.Assess(t, graphtest.Vary(t, volume+claim), assess.Defaults(), facts)); !slices.Equal(got, want) {
			t.Errorf("with %q: the grounds are %v", claim, got)
		}
	}
}
