package plan_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/workload"
)

func TestATargetThatGoesWhileTheRunPrepares(t *testing.T) {
	young := given(objects(hosted), deletingFor(hc, time.Second), deletingFor(hcp, time.Second), watchedFor(time.Minute))
	located := equal("the record has a site", true, func(w *world) bool { return w.record().Spec.Site != nil })
	unreadGroup := given(put("Vault.keyvault.azure.com c-h/v {finalizers: []}"), forbid("Vault"))
	table(t, young, rows{
		"all was read":         given(after("ReadWorkload", unwind)).want("Gone", clean(true), located),
		"a group was not":      given(unreadGroup, after("ReadWorkload", unwind)).want("Gone", clean(false), gap(v1alpha1.GapUnread, true)),
		"before any inventory": given(after("LoadRecord", unwind)).want("Gone", clean(false), gap(v1alpha1.GapMissed, true), remembers(""), keeps()),
		"paused and protected": given(paused, protected, after("LoadRecord", unwind)).want("Gone", remembers(v1alpha1.ElsewherePaused), keeps(v1alpha1.WishProtect)),
	})
}

func TestInfraFollowsOnlyADeletion(t *testing.T) {
	vanishes := given(unwind, remove(hc))
	table(t, given(objects(hosted), destroy, infra), rows{
		"it was being deleted": given(deleting, after("ReachWorkload", vanishes)).want("RemoveInfra h-i, Gone"),
		"it went while live":   given(after("ReachWorkload", vanishes)).want("Failed", says("unless it has moved")),
	})
	lastReading := func(do option) option { return after("SurveyInfra", after("ReadNeighbours", do)) }
	table(t, given(unwound, infra), rows{
		"nothing changes at the last reading": given(lastReading(given())).want(removed + "Gone"),
		"it is paused at the last reading":    given(lastReading(paused)).want("Refused"),
	})
}

func TestForceThatOnlyDeletesStillNotesWhatItCouldNotRead(t *testing.T) {
	widgets := objects(`
		Widget.example.test n/w {age: 1h, finalizers: [example.test/f]}
		Widget.example.test n/child {owners: [Widget.example.test/w], finalizers: [example.test/f]}
		Other.another.test n/o`)
	table(t, given(widgets, force, after("Delete", remove("Widget/w", "Widget/child"))), rows{
		"all was read":   given().want("Delete Widget/child, Gone", clean(true)),
		"a kind was not": given(forbid("Other")).want("Delete Widget/child, Gone", clean(false), gap(v1alpha1.GapUnread, true)),
	})
}

func TestTheFirstReadingsGapsAreKeptWhateverHyperShiftReports(t *testing.T) {
	partly := func(w *world) {
		w.reading = &workload.Reading{Inventory: workload.Inventory{Gaps: []v1alpha1.Gap{{Kind: v1alpha1.GapWorkloadUnread, Message: "volumes: forbidden"}}}}
	}
	reports := put(`HostedControlPlane c-h/h {age: 1h, status: {conditions: [{type: CloudResourcesDestroyed, status: "False", reason: RemainingCloudResources}]}}`)
	table(t, given(objects(hosted), deleting, annotated("true"), partly, controller(time.Second)), rows{
		"it is silent":          given().want("Following", gap(v1alpha1.GapWorkloadUnread, true)),
		"it reports just ahead": given(after("ReachWorkload", reports)).want("Following", gap(v1alpha1.GapWorkloadUnread, true), cleanupIs("RemainingCloudResources")),
	})
}
