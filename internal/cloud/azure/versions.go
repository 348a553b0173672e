package azure

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// withVersion calls with the pinned api-version, and with the cloud's own if there
// is none or the cloud refuses it, as Azure Stack Hub does.
func (s *session) withVersion(ctx context.Context, kind string, call func(version string) error) error {
	if version, ok := s.versions.Load(kind); ok {
		return call(version.(string))
	}
	if pinned := kindOf(kind).version; pinned != "" {
		if err := call(pinned); !refusesVersion(err) {
			return err
		}
	}
	versions, err := s.advertisedVersions(ctx, kind)
	if err != nil {
		return err
	}
	s.versions.Store(kind, versions[0])
	return call(versions[0])
}

// withNewestVersion is for a read that is written back. An older version's answer lacks the newer fields, and the write could reset them.
// A region may not serve the newest version yet, and then has none of its fields.
func (s *session) withNewestVersion(ctx context.Context, kind string, call func(version string) error) error {
	versions, err := s.advertisedVersions(ctx, kind)
	if err != nil {
		return err
	}
	for _, version := range versions {
		if err = call(version); !refusesVersion(err) {
			break
		}
	}
	return err
}

// advertisedVersions returns at least one, newest first. It leaves out previews, unless there is nothing else.
func (s *session) advertisedVersions(ctx context.Context, kind string) ([]string, error) {
	namespace, name, _ := strings.Cut(kind, "/")
	var provider struct {
		ResourceTypes []struct {
			ResourceType string
			APIVersions  []string
		}
	}
	if err := s.getJSON(ctx, s.url("/subscriptions/"+s.subscription+"/providers/"+namespace, "2016-06-01", nil), &provider); err != nil {
		// Flattened, so that a 404 about the provider cannot pass for one about the resource.
		return nil, fmt.Errorf("finding an api-version for %s: %s", kind, s.credentials.describe(err))
	}
	// Providers leave out most nested types, which share their parent's versions.
	parent, _, _ := strings.Cut(name, "/")
	for _, wanted := range []string{name, parent} {
		for _, t := range provider.ResourceTypes {
			if !strings.EqualFold(t.ResourceType, wanted) || len(t.APIVersions) == 0 {
				continue
			}
			slices.Sort(t.APIVersions)
			slices.Reverse(t.APIVersions)
			stable := slices.DeleteFunc(slices.Clone(t.APIVersions), func(v string) bool { return len(v) > len("2006-01-02") })
			if len(stable) > 0 {
				return stable, nil
			}
			return t.APIVersions, nil
		}
	}
	return nil, fmt.Errorf("finding an api-version for %s: this cloud has no such type", kind)
}
