package workload_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/workload/remote"
	"github.com/teardown/teardown/test/kinds"
)

func TestWhatWasNotShownStaysAndIsALeak(t *testing.T) {
	w := plain(t)
	w.disk("data", "Delete")
	w.disk("later", "Delete")
	w.service("web")
	r := w.record()
	r.terms.Shown = map[string]bool{"vol-data": true}
	r.always = func() {
		if w.in.state(kinds.Claim, "app/data") == "gone" && w.in.state(volume, "data") == "live" {
			w.in.setStatus(volume, "data", "{phase: Released}")
			w.in.delete(volume, "data")
		}
	}
	r.ends(skipped, "app/later stays", "not in the plan")
	same(t, []string{"LoadBalancer web.lb.example.com Unknown leak", "Volume vol-data Absent", "Volume vol-later Unknown leak"}, resources(r.state.Inventory))
	w.in.want("live", kinds.Claim, "app/later")
	w.in.want("live", pod, "app/later")
	w.in.want("live", kinds.Service, "app/web")
}

func TestAPolicyIsReadAgainJustBeforeTheDelete(t *testing.T) {
	w := plain(t)
	w.disk("data", "Delete")
	r := w.record()
	// Confirm comes between a pass's reading and its deletes.
	r.confirm = func(context.Context) error {
		w.in.patch(volume, "data", "spec: {persistentVolumeReclaimPolicy: Retain}")
		return nil
	}
	r.ends(destroyed)
	same(t, []string{"Volume vol-data Retained"}, resources(r.state.Inventory))
	same(t, v1alpha1.SpareKept, r.judged.Spared()[0].Why)
	w.in.want("live", kinds.Claim, "app/data")
	w.in.want("live", pod, "app/data")
}

func TestNothingGoesUnconfirmed(t *testing.T) {
	w := plain(t)
	w.service("web")
	r := w.record()
	r.confirm = func(context.Context) error { return errors.New("the wish could not be read") }
	r.whenRemaining(func() { r.tick = time.Minute })
	r.ends(timedOut, "could not be read")
	w.in.want("live", kinds.Service, "app/web")
}

func TestSignsOfLivingElsewhere(t *testing.T) {
	w := hosted(t)
	sign := func() v1alpha1.Elsewhere { return w.connect().Elsewhere(t.Context(), time.Now()).Elsewhere }
	server := w.controlPlane + "/kube-apiserver"
	same(t, v1alpha1.ElsewhereRestored, sign())
	w.mgmt.create(kinds.Deployment, server, deployment)
	same(t, v1alpha1.ElsewhereRestored, sign())
	w.mgmt.setStatus(kinds.Deployment, server, "{readyReplicas: 1, availableReplicas: 1}")
	same(t, "", sign())

	w.mgmt.delete(kinds.Deployment, server)
	w.access.Management = w.kube(w.user(management, []string{"get", "list"}, "secrets", "namespaces", "pods").Config)
	same(t, "", sign())
}

func TestAClusterManagesItselfIfItsMachineIsOneOfOurNodes(t *testing.T) {
	w := plain(t)
	w.machine("own", "")
	w.mgmt.create(kinds.Node, "stranger", "spec: {providerID: 'aws:///z/stranger'}")
	same(t, "", remote.ManagesItself(t.Context(), w.access.Management, w.target).Elsewhere)
	w.mgmt.create(kinds.Node, "own", "spec: {providerID: 'aws:///z/own'}")
	defer w.mgmt.empty(kinds.Node)
	same(t, v1alpha1.ElsewhereSelf, remote.ManagesItself(t.Context(), w.access.Management, w.target).Elsewhere)
}
