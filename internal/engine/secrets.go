package engine

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// madeForLabel marks the Secrets that HyperShift's CLI made for one infraID.
const madeForLabel = "hypershift.openshift.io/auto-created-for-infra"

// prepareSecrets is --infra on a platform where HyperShift's CLI makes only Secrets.
func (j *Job) prepareSecrets(ctx context.Context, where v1alpha1.Site) error {
	// The command was given the wrong platform: this cluster does have infrastructure, which needs those Secrets.
	if where.InfraID == "" || cloud.Lookup(where.Provider) != nil || where.Provider == "PowerVS" {
		j.request.Infra, j.request.Options.Infra = nil, false
		return nil
	}
	j.infra.wanted, j.infra.site = true, where
	return j.findSecrets(ctx)
}

// findSecrets reads which Secrets are to go. It refuses where another cluster has the infraID that marks them, and the infrastructure.
func (j *Job) findSecrets(ctx context.Context) error {
	var neighbours []v1alpha1.Site
	var secretsRead bool
	err := j.readAfresh(ctx, func(s *snapshot.Snapshot) {
		neighbours, _ = site.Neighbours(s, j.target)
		j.infra.secrets, secretsRead = madeSecrets(s, j.target, j.infra.site.InfraID)
	})
	if err != nil {
		return err
	}
	for _, n := range neighbours {
		if n.Provider == j.infra.site.Provider && n.InfraID == j.infra.site.InfraID {
			return assess.Refuse("cluster %s/%s has the infraID %s too, so the infrastructure stays", n.Namespace, n.Name, n.InfraID)
		}
	}
	if !secretsRead {
		j.warn("the Secrets that HyperShift's CLI made stay: those in %s could not be listed", j.target.Namespace)
	}
	return nil
}

// madeSecrets returns the Secrets that HyperShift's CLI made for a cluster, but for those that another one names.
func madeSecrets(s *snapshot.Snapshot, own v1alpha1.Ref, infraID string) (made []*snapshot.Object, read bool) {
	secrets, secretsRead := s.ListMetadata(snapshot.Secret, own.Namespace)
	hosted, hostedRead := s.List(upstream.HostedCluster, own.Namespace)
	if !secretsRead || !hostedRead {
		return nil, false
	}
	for _, secret := range secrets {
		names := func(o *snapshot.Object) bool {
			return o.UID != own.UID && strings.Contains(o.Field("spec").Raw, strconv.Quote(secret.Name))
		}
		if secret.Labels[madeForLabel] == infraID && !slices.ContainsFunc(hosted, names) {
			made = append(made, secret)
		}
	}
	return made, true
}

func (j *Job) deleteSecrets(ctx context.Context) error {
	for _, secret := range j.infra.secrets {
		if j.request.Options.Permit.Allows(v1alpha1.ActionDelete, secret.UID) {
			if err := j.delete(ctx, secret, deleteGracefully); err != nil {
				return err
			}
			j.say(v1alpha1.EventDeleted, "deleted %s", secret)
		}
	}
	return nil
}
