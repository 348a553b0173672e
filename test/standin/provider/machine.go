package provider

import (
	"context"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

func (s *StandIn) machine(ctx context.Context, p kinds.Platform, o *standin.Object) (bool, error) {
	deleting := standin.Deleting(o)
	// The cache may still show a machine whose instance has been terminated, so only the first sight counts.
	if _, seen := s.instances.Load(o.GetUID()); p == kinds.AWS && !seen && instanceID(o) != "" {
		s.instances.Store(o.GetUID(), o.DeepCopy())
	}
	if (deleting && !held(o)) || (!deleting && Provisioned(o)) {
		return false, nil
	}
	if ok, err := s.hasOwners(ctx, p, o); !ok {
		return true, err
	}
	if !deleting {
		return false, s.provision(ctx, p, o)
	}
	if p == kinds.OpenStack {
		if remains, err := s.api.Delete(ctx, kinds.OpenStackServer, o.GetNamespace(), o.GetName()); remains || err != nil {
			return true, err
		}
		return false, s.release(ctx, o)
	}
	return s.terminate(ctx, p, o)
}

func (s *StandIn) openStackServer(ctx context.Context, o *standin.Object) (bool, error) {
	if !standin.Deleting(o) || !held(o) {
		return false, nil
	}
	return s.terminate(ctx, kinds.OpenStack, o)
}

func (s *StandIn) hasOwners(ctx context.Context, p kinds.Platform, o *standin.Object) (bool, error) {
	cluster, err := s.activeCluster(ctx, o)
	if cluster == nil {
		return false, err
	}
	if infra, err := s.api.Find(ctx, p.Cluster(), o.GetNamespace(), standin.Text(cluster, "spec", "infrastructureRef", "name")); infra == nil {
		return false, err
	}
	for _, owner := range o.GetOwnerReferences() {
		if owner.Kind == kinds.Machine.Kind {
			machine, err := s.api.Find(ctx, kinds.Machine, o.GetNamespace(), owner.Name)
			return machine != nil, err
		}
	}
	return false, nil
}

// provision serves machines that a MachineSet makes on scaling up.
func (s *StandIn) provision(ctx context.Context, p kinds.Platform, o *standin.Object) error {
	if standin.Text(o, "spec", "providerID") == "" {
		// The finalizer goes first: a conflict on it must not create a machine twice.
		if !held(o) {
			return s.api.Edit(ctx, o, func() {
				o.SetFinalizers(append(o.GetFinalizers(), kinds.ProviderFinalizer(o.GroupVersionKind())))
			})
		}
		site := s.Sites.Get(keyOf(o))
		site.Platform = p
		created := o.DeepCopy()
		site.Create(created)
		if err := s.api.Client.Patch(ctx, created, client.MergeFrom(o)); err != nil {
			return err
		}
		o = created
	}
	return s.api.EditStatus(ctx, o, func() { PutRunning(p, o) })
}

func (s *StandIn) terminate(ctx context.Context, p kinds.Platform, o *standin.Object) (bool, error) {
	key := keyOf(o)
	b := s.Behaviours.Get(key)
	if len(b.Only) > 0 && !slices.Contains(b.Only, o.GetName()) {
		b = Behaviour{}
	}
	seen, _ := s.firstSeen.LoadOrStore(o.GetUID(), time.Now())
	age := time.Since(seen.(time.Time))

	retrying := (b.Flap || p == kinds.AWS) && age%time.Second >= time.Second/2
	fail := func(b Behaviour) (bool, error) {
		if retrying && b.Mode != Silent {
			b = Behaviour{}
		}
		return true, s.report(ctx, p, o, b)
	}
	if b.Mode != Healthy {
		return fail(b)
	}
	if age < b.Delay || !s.takeTurn(key, b.Stagger) {
		return true, s.report(ctx, p, o, Behaviour{})
	}
	if site := s.Sites.Get(key); site.OnDelete != nil {
		if err := site.OnDelete(site.Describe(o)); err != nil {
			return fail(Behaviour{Mode: Forbidden, Message: err.Error()})
		}
	}
	if p == kinds.AWS {
		s.instances.Store(o.GetUID(), nil)
		// A failure is never CAPA's last word on a machine that it deletes.
		deleted := standin.Condition{Type: instanceCondition[p], Status: "False", Reason: "Deleted", Severity: "Info"}
		if err := s.api.EditStatus(ctx, o, func() { putAWSMachine(o, deleted) }); err != nil {
			return true, err
		}
	}
	return false, s.release(ctx, o)
}

func (s *StandIn) takeTurn(key string, gap time.Duration) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.lastDeleted[key]) < gap {
		return false
	}
	s.lastDeleted[key] = time.Now()
	return true
}

func (s *StandIn) report(ctx context.Context, p kinds.Platform, o *standin.Object, b Behaviour) error {
	before := o.GetResourceVersion()
	err := s.api.EditStatus(ctx, o, func() { b.PutDeleting(p, o) })
	if p == kinds.AWS && b.Mode != Healthy && o.GetResourceVersion() != before {
		s.warnFailedTerminate(ctx, o)
	}
	return err
}
