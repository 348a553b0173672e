package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/record"
)

// management identifies a management cluster, as a record does.
type management struct{ server, id string }

func managementOf(r *record.Record) management { return management{r.Spec.Server, r.Spec.ClusterID} }

func (m management) same(other management) bool {
	return record.SameCluster(m.server, m.id, other.server, other.id)
}

func (m management) String() string {
	if m.id == "" || m.server == "" {
		return cmp.Or(m.id, m.server, "an unnamed one")
	}
	return m.id + " (" + m.server + ")"
}

// meant picks the management cluster whose records a command may act on when none has been
// reached: the one that the user named, the only one, or else the current context's.
func meant(records []*record.Record, named string, current management) (management, error) {
	var all []management
	for _, r := range records {
		if !slices.ContainsFunc(all, managementOf(r).same) {
			all = append(all, managementOf(r))
		}
	}
	chosen := slices.DeleteFunc(slices.Clone(all), func(m management) bool {
		if named != "" {
			return m.id != named && m.server != named
		}
		return len(all) > 1 && !m.same(current)
	})
	names := make([]string, len(all))
	for i, m := range all {
		names[i] = m.String()
	}
	switch {
	case len(chosen) == 1:
		return chosen[0], nil
	case len(all) == 0:
		return management{}, nil
	case named != "" && len(chosen) == 0:
		return management{}, fmt.Errorf("no record is of the management cluster %q; there are records of %s", named, humanize.List(names))
	default:
		return management{}, fmt.Errorf("the records are of several management clusters, so nothing was done; pass --management-cluster with the id of one: %s",
			strings.Join(names, ", "))
	}
}

// candidates adds the current context's records to the chosen ones, so that arguments
// which match only another management cluster's do not turn the command on that one.
func candidates(chosen, all []*record.Record, current management) []*record.Record {
	own := slices.DeleteFunc(slices.Clone(all), func(r *record.Record) bool { return !managementOf(r).same(current) })
	return slices.Concat(chosen, own)
}

// chooseManagement settles whose records a command acts on. With --local it also looks for that cluster, since
// what its live objects name must be spared if it exists after all. Failing that, the current context may hold a restored copy.
func (a *app) chooseManagement(ctx context.Context, o *leaksOptions, b *books) (err error) {
	if b.cluster != nil {
		b.meant = management{b.cluster.Client().Server(), b.clusterID}
		return nil
	}
	var current management
	if config, _, _, err := a.restConfig(""); err == nil {
		current.server = config.Host
	}
	if o.local && len(b.records) > 0 {
		if b.cluster, b.clusterID, _ = a.reach(ctx, ""); b.cluster != nil {
			current = management{b.cluster.Client().Server(), b.clusterID}
		}
	}
	if !o.local && current.server != "" {
		// The context is meant while it is down, too.
		b.meant = current
		return nil
	}
	if b.meant, err = meant(candidates(b.records, b.all, current), o.management, current); err != nil || !o.local || (b.cluster != nil && b.meant.same(current)) {
		return err
	}
	for _, name := range a.contextsAt(b.meant.server) {
		found, id, err := a.reach(ctx, name)
		if found != nil && b.meant.same(management{found.Client().Server(), id}) {
			b.cluster, b.clusterID = found, id
			return nil
		}
		if errors.Is(err, errCredentialsRefused) {
			b.unreached = fmt.Errorf("context %s still answers at %s: %w", name, b.meant.server, err)
		}
	}
	return nil
}

// contextsAt returns the kubeconfig's contexts that lead to a server.
func (a *app) contextsAt(server string) (names []string) {
	raw, _ := a.kubeconfig.ToRawKubeConfigLoader().RawConfig() // a kubeconfig that cannot be read has none
	for _, name := range slices.Sorted(maps.Keys(raw.Contexts)) {
		if cluster := raw.Clusters[raw.Contexts[name].Cluster]; cluster != nil && cluster.Server == server {
			names = append(names, name)
		}
	}
	return names
}

// ours reports whether the command may act on a record.
func (b *books) ours(r *record.Record) bool { return b.meant.same(managementOf(r)) }

// foreign says why a record is left alone.
func foreign(r *record.Record) string {
	m := managementOf(r)
	return "its record is of another management cluster; use that cluster's --context or, if it no longer exists, --local --management-cluster " + cmp.Or(m.id, m.server)
}
