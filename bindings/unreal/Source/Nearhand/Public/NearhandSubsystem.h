#pragma once

#include "CoreMinimal.h"
#include "Subsystems/WorldSubsystem.h"

THIRD_PARTY_INCLUDES_START
#include "nearhand.hpp"
THIRD_PARTY_INCLUDES_END

#include "NearhandSubsystem.generated.h"

class UNearhandDetectorComponent;
class UNearhandInteractableComponent;

DECLARE_MULTICAST_DELEGATE_OneParam(FNearhandNativeEvent, const nh::Event&);

/** One Nearhand world for each game world, in centimetres with Z up. It updates after the post-physics tick group. */
UCLASS()
class NEARHAND_API UNearhandSubsystem : public UTickableWorldSubsystem
{
	GENERATED_BODY()

public:
	virtual void Initialize(FSubsystemCollectionBase& Collection) override;
	virtual void Deinitialize() override;
	virtual void Tick(float DeltaTime) override;
	virtual TStatId GetStatId() const override;

	/** The whole API, the mechanics included. Take events from OnEvent, not by polling. */
	nh::WorldView GetNative() const { return Native.IsValid() ? nh::WorldView(Native->handle()) : nh::WorldView(); }

	/** Every event, just before the components' own delegates. */
	FNearhandNativeEvent OnEvent;

	/** Delivers the queued events now rather than at the next tick. Inside a handler they follow that handler. */
	void Dispatch();

	/** Null if the handle is not that of a component in play. */
	UNearhandInteractableComponent* Find(nh::Interactable Handle) const;
	UNearhandDetectorComponent* Find(nh::Detector Handle) const;

	FString GetText(nh::TextId Id) const;

protected:
	virtual bool DoesSupportWorldType(const EWorldType::Type WorldType) const override;

private:
	friend class UNearhandDetectorComponent;
	friend class UNearhandInteractableComponent;

	void SendPoses();
	bool IsClear(const nh::Probe& Probe) const;
	void Deliver(const nh::Event& Event);
	void OnLanguageChanged();

	/** A pointer, so that the class's default object has no world. */
	TUniquePtr<nh::World> Native;
	TMap<uint64, TWeakObjectPtr<UNearhandInteractableComponent>> Interactables;
	TMap<uint64, TWeakObjectPtr<UNearhandDetectorComponent>> Detectors;
	/** Interactables that moved since the last tick. The others cost nothing. */
	TArray<nh::Interactable> Moved;
	TArray<nh::Interactable> BatchHandles;
	TArray<nh::Pose> BatchPoses;
	bool bDispatching = false;
};
