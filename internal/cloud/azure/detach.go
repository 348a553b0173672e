package azure

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore/runtime"
)

// detachAddress frees a Service's public IP from a load balancer that stays.
func (s *session) detachAddress(ctx context.Context, h *handle) error {
	if h.frontend == nil {
		return nil
	}
	s.report("detaching %s from %s", h.id, h.frontend.top())
	if err := s.detach(ctx, *h.frontend); err != nil {
		return fmt.Errorf("detaching it from %s: %w", h.frontend.top(), err)
	}
	return nil
}

var errFrontendShared = errors.New("its load balancer also uses it for outbound or NAT rules")

func (s *session) detach(ctx context.Context, frontend resourceID) error {
	balancer := frontend.top()
	return s.withNewestVersion(ctx, balancer.kind, func(version string) error {
		address := s.url(balancer.path, version, nil)
		var document map[string]json.RawMessage
		if err := s.getJSON(ctx, address, &document); err != nil {
			return err
		}
		var etag string
		if err := json.Unmarshal(document["etag"], &etag); err != nil || etag == "" {
			return errors.New("the load balancer has no etag to make the change conditional on")
		}
		var err error
		document["properties"], err = withoutFrontend(document["properties"], frontend)
		if err != nil {
			return err
		}
		req, err := s.request(ctx, http.MethodPut, address)
		if err != nil {
			return err
		}
		req.Raw().Header.Set("If-Match", etag)
		if err := runtime.MarshalAsJSON(req, document); err != nil {
			return err
		}
		return s.await(ctx, req, balancer)
	})
}

// withoutFrontend drops a frontend and its balancing rules. It edits raw JSON,
// so that fields unknown here survive the write.
func withoutFrontend(data json.RawMessage, frontend resourceID) (json.RawMessage, error) {
	var all map[string]json.RawMessage
	if err := json.Unmarshal(data, &all); err != nil {
		return nil, err
	}
	for _, field := range []string{"outboundRules", "inboundNatRules", "inboundNatPools", "loadBalancingRules", "frontendIPConfigurations"} {
		if all[field] == nil {
			continue
		}
		var entries []json.RawMessage
		if err := json.Unmarshal(all[field], &entries); err != nil {
			return nil, err
		}
		kept := []json.RawMessage{}
		for _, raw := range entries {
			var entry part
			if err := json.Unmarshal(raw, &entry); err != nil {
				return nil, err
			}
			if !entry.isOn(frontend) {
				kept = append(kept, raw)
			} else if field != "loadBalancingRules" && field != "frontendIPConfigurations" {
				return nil, errFrontendShared
			}
		}
		var err error
		all[field], err = json.Marshal(kept)
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(all)
}
