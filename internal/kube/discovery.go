package kube

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"

	"github.com/teardown/teardown/internal/snapshot"
)

// ErrNotServed means that the server does not serve a kind.
var ErrNotServed = errors.New("the server does not serve this kind")

// These serve other kinds' objects under a second name.
var aliases = []schema.GroupKind{
	{Group: "events.k8s.io", Kind: "Event"},
	{Group: "project.openshift.io", Kind: "Project"},
	{Group: "authorization.openshift.io", Kind: "Role"},
	{Group: "authorization.openshift.io", Kind: "RoleBinding"},
	{Group: "authorization.openshift.io", Kind: "ClusterRole"},
	{Group: "authorization.openshift.io", Kind: "ClusterRoleBinding"},
}

type served struct {
	// versions are in the server's order of preference.
	versions  []string
	watchable bool
	// stored is the version to use, once it is known.
	stored string
}

// API says which kinds the server served at the last discovery.
func (c *Client) API() snapshot.API {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.api
}

func (c *Client) servedAs(kind schema.GroupKind) served {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.served[kind]
}

// Discover asks again which kinds are served. A group that fails is named in API.Broken.
func (c *Client) Discover(ctx context.Context) error {
	client, err := discovery.NewDiscoveryClientForConfigAndClient(c.config, c.http)
	if err != nil {
		return fmt.Errorf("connect to %s: %w", c.Server(), err)
	}
	var groups []*metav1.APIGroup
	var lists []*metav1.APIResourceList
	var partial *discovery.ErrGroupDiscoveryFailed
	err = Retry(ctx, func() (err error) {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		groups, lists, err = client.ServerGroupsAndResourcesWithContext(ctx)
		if errors.As(err, &partial) {
			return nil
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("ask %s what it serves: %w", c.Server(), err)
	}

	api, kinds := index(groups, lists)
	if partial != nil {
		for gv, cause := range partial.Groups {
			api.Broken[gv.Group] = Reason(cause)
		}
	}
	// client-go passes over a refused /api in silence.
	if _, ok := api.Resources[snapshot.Namespace]; !ok {
		return fmt.Errorf("ask %s what it serves: it lists no namespaces; check that it is a Kubernetes API server", c.Server())
	}
	// After an empty reply for /apis, every other kind would pass for uninstalled.
	if len(groups) < 2 {
		return fmt.Errorf("ask %s what it serves: it lists no API groups; check what stands in front of it", c.Server())
	}
	c.keepWhileStarting(ctx, api, kinds)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.api, c.served, c.hashes = api, kinds, map[schema.GroupVersion]func() map[string]string{}
	return nil
}

func index(groups []*metav1.APIGroup, lists []*metav1.APIResourceList) (snapshot.API, map[schema.GroupKind]served) {
	byVersion := map[string][]metav1.APIResource{}
	for _, list := range lists {
		byVersion[list.GroupVersion] = list.APIResources
	}
	api := snapshot.API{Complete: true, Resources: map[schema.GroupKind]snapshot.Resource{}, Broken: map[string]string{}}
	kinds := map[schema.GroupKind]served{}
	for _, group := range groups {
		for _, version := range group.Versions {
			for _, r := range byVersion[version.GroupVersion] {
				kind := schema.GroupKind{Group: group.Name, Kind: r.Kind}
				if strings.Contains(r.Name, "/") || slices.Contains(aliases, kind) ||
					!slices.Contains(r.Verbs, "list") || !slices.Contains(r.Verbs, "delete") {
					continue
				}
				preferred := cmp.Or(api.Resources[kind].Version, version.Version)
				api.Resources[kind] = snapshot.Resource{Kind: kind, Version: preferred, Plural: r.Name, ShortNames: r.ShortNames, Namespaced: r.Namespaced}
				kinds[kind] = served{versions: append(kinds[kind].versions, version.Version), watchable: slices.Contains(r.Verbs, "watch")}
			}
		}
	}
	return api, kinds
}

// StoredVersion finds the version that needs no conversion webhook. It uses
// discovery's storageVersionHash, because CRDs are large and need another right.
func (c *Client) StoredVersion(ctx context.Context, kind schema.GroupKind) (string, error) {
	c.mu.Lock()
	s, ok := c.served[kind]
	plural := c.api.Resources[kind].Plural
	reason, broken := c.api.Broken[kind.Group]
	c.mu.Unlock()
	switch {
	case !ok && broken:
		return "", fmt.Errorf("API group %s is unavailable: %s", kind.Group, reason)
	case !ok:
		return "", fmt.Errorf("%s: %w", kind, ErrNotServed)
	case s.stored != "":
		return s.stored, nil
	case len(s.versions) == 1 || !strings.Contains(kind.Group, "."):
		return s.versions[0], nil
	}
	hash := c.storageHashes(ctx, schema.GroupVersion{Group: kind.Group, Version: s.versions[0]})[plural]
	for _, version := range s.versions {
		sum := sha256.Sum256([]byte(kind.Group + "/" + version + "/" + kind.Kind))
		if base64.StdEncoding.EncodeToString(sum[:8]) == hash {
			c.useVersion(kind, version)
			return version, nil
		}
	}
	return s.versions[0], nil
}

// storageHashes returns nothing on failure; List then tries each version in turn.
func (c *Client) storageHashes(ctx context.Context, gv schema.GroupVersion) map[string]string {
	c.mu.Lock()
	read, ok := c.hashes[gv]
	if !ok {
		read = sync.OnceValue(func() map[string]string {
			body, _ := c.rest.Get().AbsPath(groupPath(gv)).Timeout(requestTimeout).DoRaw(ctx)
			hashes := map[string]string{}
			for _, r := range gjson.GetBytes(body, "resources").Array() {
				hashes[r.Get("name").Str] = r.Get("storageVersionHash").Str
			}
			return hashes
		})
		c.hashes[gv] = read
	}
	c.mu.Unlock()
	return read()
}

func (c *Client) useVersion(kind schema.GroupKind, version string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if s, ok := c.served[kind]; ok {
		s.stored = version
		c.served[kind] = s
	}
}
