package azure

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/runtime"
)

func (s *session) url(path, version string, query url.Values) string {
	all := url.Values{"api-version": {version}}
	maps.Copy(all, query)
	return s.client.Endpoint() + escapePath(path) + "?" + strings.ReplaceAll(all.Encode(), "+", "%20")
}

// bind lets the guard find the session's budget.
func (s *session) bind(ctx context.Context) context.Context {
	return context.WithValue(ctx, budgetKey{}, s.budget)
}

func (s *session) request(ctx context.Context, method, address string) (*policy.Request, error) {
	req, err := runtime.NewRequest(s.bind(ctx), method, address)
	if err == nil {
		req.Raw().Header.Set("Accept", "application/json")
	}
	return req, err
}

func (s *session) getJSON(ctx context.Context, address string, into any) error {
	req, err := s.request(ctx, http.MethodGet, address)
	if err != nil {
		return err
	}
	resp, err := s.client.Pipeline().Do(req)
	if err != nil {
		return err
	}
	if resp.StatusCode != http.StatusOK {
		return runtime.NewResponseError(resp)
	}
	return runtime.UnmarshalAsJSON(resp, into)
}

func (s *session) get(ctx context.Context, id resourceID) (*resource, error) {
	var raw json.RawMessage
	err := s.withVersion(ctx, id.kind, func(version string) error {
		return s.getJSON(ctx, s.url(id.path, version, nil), &raw)
	})
	if err != nil {
		return nil, err
	}
	r, err := decodeResource(raw)
	if err != nil {
		return nil, fmt.Errorf("decoding the answer: %w", err)
	}
	r.id = id
	return r, nil
}

// list returns every page or an error, never part of a list.
func (s *session) list(ctx context.Context, path, kind string, query url.Values) ([]*resource, error) {
	type page struct {
		Value    *[]json.RawMessage
		NextLink string
	}
	var all []*resource
	err := s.withVersion(ctx, kind, func(version string) error {
		all = nil
		seen := map[string]bool{}
		pager := runtime.NewPager(runtime.PagingHandler[page]{
			More: func(p page) bool { return p.NextLink != "" },
			Fetcher: func(ctx context.Context, last *page) (p page, err error) {
				address := s.url(path, version, query)
				if last != nil {
					if address, err = runtime.EncodeQueryParams(last.NextLink); err != nil {
						return p, err
					}
				}
				if seen[address] {
					return p, errors.New("the list's pages form a loop")
				}
				seen[address] = true
				if err = s.getJSON(ctx, address, &p); err == nil && p.Value == nil {
					err = errors.New("the answer is not a list")
				}
				return p, err
			},
		})
		for pager.More() {
			p, err := pager.NextPage(ctx)
			if err != nil {
				return err
			}
			for _, raw := range *p.Value {
				switch r, err := decodeResource(raw); {
				case err == nil:
					all = append(all, r)
				case errors.Is(err, errNotAnID) && kind == kindRoleAssignment:
					// Inherited from the subscription or from above it.
				case errors.Is(err, errNotAnID) && kind == kindGroup && r.ID != "":
					// Some types allow names, such as "CPU over 80%", that no cluster's resource has. They are members all the same.
					r.id = opaqueID(r.ID)
					all = append(all, r)
				default:
					return fmt.Errorf("decoding the list: %w", err)
				}
			}
		}
		return nil
	})
	return all, err
}

// withVersion calls with the pinned api-version, and with the cloud's own if there
// is none or the cloud refuses it, as Azure Stack Hub does.
func (s *session) withVersion(ctx context.Context, kind string, call func(version string) error) error {
	if version, ok := s.versions.Load(kind); ok {
		return call(version.(string))
	}
	if pinned := kindOf(kind).version; pinned != "" {
		if err := call(pinned); !hasCode(err, "NoRegisteredProviderFound", "InvalidApiVersionParameter", "InvalidResourceType") {
			return err
		}
	}
	version, err := s.advertisedVersion(ctx, kind)
	if err != nil {
		// Flattened, so that a 404 about the provider cannot pass for one about the resource.
		return fmt.Errorf("finding an api-version for %s: %s", kind, s.credentials.describe(err))
	}
	s.versions.Store(kind, version)
	return call(version)
}

func (s *session) advertisedVersion(ctx context.Context, kind string) (string, error) {
	namespace, name, _ := strings.Cut(kind, "/")
	var provider struct {
		ResourceTypes []struct {
			ResourceType string
			APIVersions  []string
		}
	}
	if err := s.getJSON(ctx, s.url("/subscriptions/"+s.subscription+"/providers/"+namespace, "2016-06-01", nil), &provider); err != nil {
		return "", err
	}
	// Providers leave out most nested types, which share their parent's versions.
	parent, _, _ := strings.Cut(name, "/")
	for _, wanted := range []string{name, parent} {
		for _, t := range provider.ResourceTypes {
			if !strings.EqualFold(t.ResourceType, wanted) || len(t.APIVersions) == 0 {
				continue
			}
			stable := slices.DeleteFunc(slices.Clone(t.APIVersions), func(v string) bool { return len(v) > len("2006-01-02") })
			if len(stable) > 0 {
				return slices.Max(stable), nil
			}
			return slices.Max(t.APIVersions), nil
		}
	}
	return "", errors.New("this cloud has no such type")
}
