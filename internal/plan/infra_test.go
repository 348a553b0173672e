package plan_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
	"github.com/teardown/teardown/internal/workload"
)

const (
	removed    = "RemoveInfra h-i, Release HostedCluster/h (Gone), "
	madeSecret = "Secret c/made {labels: {hypershift.openshift.io/auto-created-for-infra: i}}"
)

// infra is --infra with credentials, on a cloud that holds the cluster's resource group.
func infra(w *world) {
	w.request.Infra, w.request.Clouds, w.infra = &plan.Infra{}, []string{v1alpha1.ProviderAzure}, nil
	group("h-i")(w)
}

func group(name string) option {
	return func(w *world) {
		r := v1alpha1.CloudResource{Provider: v1alpha1.ProviderAzure, Type: "ResourceGroup", ID: azure + name, State: present}
		w.infra = append(w.infra, cloud.Finding{CloudResource: r})
	}
}

func flags(change func(*plan.Infra)) option {
	return func(w *world) {
		w.request.Infra = new(*w.request.Infra)
		change(w.request.Infra)
	}
}

var (
	infraID       = flags(func(f *plan.Infra) { f.Site = v1alpha1.Site{Provider: v1alpha1.ProviderAzure, InfraID: "i"} })
	includePaused = flags(func(f *plan.Infra) { f.IncludePaused = true })
	// unwound is a HostedCluster that only teardown's finalizer still holds.
	unwound = given(objects(hosted), held, deletingFor(hc, time.Hour), unwind)
)

func noInfra(w *world) { w.request.Infra = nil }

func TestInfraIsRefusedBeforeAnyChange(t *testing.T) {
	const neighbour = "HostedCluster c/other {spec: {infraID: %s, platform: {type: Azure}}}"
	const whole = asked + "Hold, " + deleted + removed + "Gone"
	ownsManagement := func(w *world) { w.infra[0].Spared, w.infra[0].Why = true, v1alpha1.SpareElsewhere }
	table(t, given(destroyed, infra), rows{
		"nothing against it":          given().want(whole),
		"a Cluster":                   given(plain).want("Refused", says("is for HostedClusters")),
		"no credentials":              given(func(w *world) { w.request.Clouds = nil }).want("Refused", says("needs credentials")),
		"a cloud without a driver":    given(objects(hosted, "Azure", "KubeVirt")).want("Refused", says("leave it out")),
		"no platform":                 given(objects(hosted, "type: Azure", "")).want("Refused", says("is not known")),
		"no infraID":                  given(objects(hosted, "infraID: i, ", "")).want("Refused", says("--infra-id")),
		"flags for another cloud":     given(flags(func(f *plan.Infra) { f.Site.Provider = v1alpha1.ProviderAWS })).want("Refused", says("not on AWS")),
		"a neighbour":                 given(put(fmt.Sprintf(neighbour, "j"))).want(whole),
		"a neighbour with its id":     given(put(fmt.Sprintf(neighbour, "i"))).want("Refused", says("c/other")),
		"unread neighbours":           given(put("Node node"), forbid("Node")).want("Failed", says("cannot tell")),
		"unread records":              given(fail("ReadNeighbours")).want("Failed"),
		"an unread cloud":             given(fail("SurveyInfra")).want("Failed", says("before any change"), recorded(false)),
		"an unread cloud, forced":     given(fail("SurveyInfra"), force).want(whole),
		"it runs this cluster's Node": given(ownsManagement, force).want("Refused", says("management cluster")),
	})
	table(t, given(unwound, infra), rows{
		"unwound":                    given().want(removed + "Gone"),
		"paused":                     given(paused, includePaused).want("Refused", says("is paused")),
		"restored":                   given(sign(restored)).want("Refused", says("--include-paused")),
		"restored, and forced":       given(sign(restored), force).want("Refused"),
		"once restored":              given(earlierRun(noInfra, sign(restored))).want("Refused"),
		"once restored, and lifted":  given(earlierRun(noInfra, sign(restored)), includePaused).want(removed + "Gone"),
		"nothing lifts being itself": given(earlierRun(noInfra, sign(self)), includePaused).want("Refused"),
	})
}

func TestInfraGoesBeforeItsSecretsAndItsFinalizer(t *testing.T) {
	const (
		secret, released = "Delete Secret/made, ", "Release HostedCluster/h (Gone), Gone"
		forced           = "Release HostedCluster/h (Forced), Gone"
		left             = v1alpha1.GapInfrastructureLeft
	)
	sharer := put("HostedCluster c/other {spec: {infraID: j, pullSecret: {name: made}}}")
	twin := put("HostedCluster c/twin {spec: {infraID: i, platform: {type: Azure}}}")
	secretsOnly := flags(func(f *plan.Infra) { f.SecretsOnly = true })
	machine := put(fixture.ControlPlaneNamespace + "Cluster c-h/i {age: 1h, annotations: {hypershift.openshift.io/cluster: c/h}}\nAzureMachine c-h/m {age: 1h, cluster: i, owners: [Cluster/i]}")
	table(t, given(unwound, infra, put(madeSecret+"\nSecret c/mine")), rows{
		"in that order":                 given().want("RemoveInfra h-i, "+secret+released, clean(true)),
		"as it was shown":               given(reviewed).want("RemoveInfra h-i, " + secret + released),
		"not a group that came since":   given(reviewed, group("later")).want("RemoveInfra h-i, "+secret+released, clean(false)),
		"not a Secret that came since":  given(remove("Secret/made"), reviewed, put(madeSecret)).want(removed + "Gone"),
		"not under a plan without it":   given(noInfra, reviewed, infra).want("Refused", says("not in the plan")),
		"not a Secret that is shared":   given(sharer).want(removed + "Gone"),
		"not Secrets that are unread":   given(forbid("Secret")).want(removed+"Gone", says("could not be listed")),
		"not while HyperShift is at it": given(objects(hosted), held, deleting).want("StillThere"),
		"not while a machine is left":   given(machine).want("StillThere"),
		"not if its id is taken since":  given(after("SurveyInfra", twin)).want("Refused", says("c/twin")),
		"not if it is paused since":     given(after("SurveyInfra", paused)).want("Refused"),
		"a cloud failure keeps both":    given(fail("RemoveInfra")).want("RemoveInfra!, Failed"),
		"the same command resumes":      given(earlierRun(fail("RemoveInfra"))).want("RemoveInfra h-i, "+secret+released, clean(true)),
		"force goes on, with a leak":    given(fail("RemoveInfra"), force).want("RemoveInfra!, "+secret+forced, leaks(1), gap(left, true)),
		"a Secret that cannot go":       given(fail("Delete")).want("RemoveInfra h-i, Delete Secret/made!, Failed"),
		"without --infra it stays":      given(noInfra).want("StillThere"),
		"and force records it as left":  given(noInfra, force).want(forced, gap(left, true)),
		"a platform with only Secrets":  given(secretsOnly, put("HostedCluster c/h {age: 1h, finalizers: [openshift.io/destroy-cluster], spec: {infraID: i, platform: {type: None}}}")).want(secret + released),
		"but not one that has more":     given(secretsOnly).want("StillThere"),
	})
	table(t, given(objects("HostedCluster c/h {age: 1h, spec: {infraID: i, platform: {type: Azure}}}"), held, infra), rows{
		"force leaves ours for last": given(force).want("Release HostedCluster/h (Forced), " + removed + "Gone"),
	})
}

func TestInfraOfAClusterThatHasGone(t *testing.T) {
	const swept = "RemoveInfra h-i, AlreadyGone"
	went := func(options ...option) option { return earlierRun(noInfra, given(options...)) }
	unseen := given(remove(hc), unwind)
	markedLate := went(finish, deletingFor(hc, time.Second), protected, at(time.Second, unwind))
	table(t, given(destroyed, infra), rows{
		"by its record":           given(went()).want(swept),
		"by flags":                given(unseen, infraID).want(swept, recorded(true)),
		"by neither":              given(unseen).want("Refused", says("--infra-id")),
		"by flags that lack some": given(unseen, infraID, flags(func(f *plan.Infra) { f.Lacks = "--region" })).want("Refused", says("--region")),
		"not without --infra":     given(went(), noInfra).want("AlreadyGone"),
		"not twice":               given(earlierRun(ourselves)).want("AlreadyGone"),
		"unless its id is given":  given(earlierRun(ourselves), infraID).want(swept),
		"a cloud failure":         given(went(), fail("RemoveInfra")).want("RemoveInfra!, Failed", clean(false)),
		"not a protected one":     given(markedLate).want("Refused", says("finish --infra")),
		"except by finish":        given(markedLate, finish).want(swept),
		"its id lifts no sign":    given(went(finish, deletingFor(hc, time.Second), sign(restored), at(time.Second, unwind)), infraID).want("Refused"),
		"not if its id is taken":  given(went(), put("HostedCluster c/twin {spec: {infraID: i, platform: {type: Azure}}}")).want("Refused"),
	})
}

func TestConsentToLoseData(t *testing.T) {
	resource := func(id string, state v1alpha1.ResourceState, data bool) v1alpha1.RecordedResource {
		return v1alpha1.RecordedResource{Origin: v1alpha1.OriginGuest, CloudResource: v1alpha1.CloudResource{ID: id, State: state, Data: data}}
	}
	const unknown, retained = v1alpha1.ResourceUnknown, v1alpha1.ResourceRetained
	inRecord := func(enter func(*record.Ledger)) option {
		return func(w *world) {
			r := cmp.Or(w.records[record.Name(w.request.Target)], record.New(w.request.Target))
			r.Spec.ClusterID, r.Spec.Site = "management", &v1alpha1.Site{Provider: v1alpha1.ProviderAzure, InfraID: "i"}
			w.records[r.Name] = r
			enter(record.Open(r, false))
		}
	}
	entered := func(r v1alpha1.RecordedResource) option { return inRecord(func(l *record.Ledger) { l.Add(r) }) }
	consent := func(ids ...string) check {
		return equal("consent", ids, func(w *world) []string { return slices.Sorted(maps.Keys(w.surveyed.Terms.Consented)) })
	}
	base := given(objects(hosted), infra, preview, entered(resource("recorded", unknown, true)), entered(resource("once-retained", retained, true)))

	wasOn := inRecord(func(l *record.Ledger) {
		l.EnterWorkload(workload.Skip(workload.State{}, "", graphtest.Now), graphtest.Now)
	})
	table(t, given(base, remove(hc), unwind), rows{
		"destroy, of what went with clean-up on":  given(destroy, wasOn).want("Previewed", consent("recorded")),
		"destroy, of what went with clean-up off": given(destroy).want("Previewed", consent()),
		"finish":               given(wasOn).want("Previewed", consent()),
		"finish with the flag": given(cleanupFlag(true)).want("Previewed", consent("recorded")),
		"the flag is false":    given(destroy, wasOn, cleanupFlag(false)).want("Previewed", consent()),
		"an earlier wish":      given(cleanupFlag(true), inRecord(func(l *record.Ledger) { l.Ask(kept) })).want("Previewed", consent()),
		"restored":             given(destroy, wasOn, includePaused, inRecord(func(l *record.Ledger) { l.MayLiveOn(restored) })).want("Previewed", consent()),
		"no record":            given(destroy, infraID, func(w *world) { clear(w.records) }).want("Previewed", consent()),
	})
	reading := func(w *world) {
		w.reading = &workload.Reading{Inventory: workload.Inventory{Resources: []v1alpha1.RecordedResource{
			resource("read", unknown, true), resource("balancer", unknown, false),
			resource("once-retained", unknown, true), resource("now-retained", retained, true),
		}}}
	}
	table(t, given(base, entered(resource("now-retained", unknown, true)), reading), rows{
		"destroy":                    given(destroy).want("Previewed", consent("read", "recorded")),
		"switched off":               given(destroy, annotated("false")).want("Previewed", consent()),
		"finish with the annotation": given(deleting, annotated("true")).want("Previewed", consent("read", "recorded")),
		"finish without it":          given(deleting).want("Previewed", consent()),
	})
}
