// A stand-in for the few parts of Unreal that the plugin uses. It shows that the plugin drives the library correctly.
// It cannot show that Unreal accepts the plugin. Check anything that you add against Unreal's API reference.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <string_view>
#include <vector>

using uint8 = uint8_t;
using int32 = int32_t;
using uint32 = uint32_t;
using int64 = long long;
using uint64 = unsigned long long;
using TCHAR = char16_t;

#define NEARHAND_API
#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY()
#define THIRD_PARTY_INCLUDES_START
#define THIRD_PARTY_INCLUDES_END
#define IMPLEMENT_MODULE(Class, Name)
#define TEXT(Literal) u##Literal
// As in the engine, these point into a temporary that ends with the statement.
#define UTF8_TO_TCHAR(Text) (Recoded<TCHAR, char>(Text).c_str())
#define TCHAR_TO_UTF8(Text) (Recoded<char, TCHAR>(Text).c_str())
#define SCENE_QUERY_STAT(Name) #Name, TStatId()
#define RETURN_QUICK_DECLARE_CYCLE_STAT(Name, Group) return TStatId()
#define DECLARE_LOG_CATEGORY_EXTERN(Name, Default, Compiled) extern std::vector<std::string> Name
#define DEFINE_LOG_CATEGORY(Name) std::vector<std::string> Name
#define UE_LOG(Category, Level, Format, First, Second) Category.push_back(Recoded<char, TCHAR>(First) + ": " + TCHAR_TO_UTF8(Second))
#define DECLARE_MULTICAST_DELEGATE_OneParam(Name, A) using Name = TEvent<A>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, A, a) using Name = TEvent<A>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, A, a, B, b) using Name = TEvent<A, B>

// Unit for unit: only the types are the engine's.
template <class To, class From> std::basic_string<To> Recoded(std::basic_string_view<From> Text) {
    std::basic_string<To> Result;
    for (const From Unit : Text) Result += To(uint8(Unit));
    return Result;
}

template <class T> struct TArray {
    std::vector<T> Items;
    void Add(const T &Item) { Items.push_back(Item); }
    T &AddDefaulted_GetRef() { return Items.emplace_back(); }
    void Append(const T *First, int32 Count) { Items.insert(Items.end(), First, First + Count); }
    template <class F> void RemoveAll(F Matches) { Items.erase(std::remove_if(Items.begin(), Items.end(), Matches), Items.end()); }
    void Reset() { Items.clear(); }
    int32 Num() const { return int32(Items.size()); }
    T *GetData() { return Items.data(); }
    const T &operator[](int32 Index) const { return Items.at(size_t(Index)); }
    auto begin() const { return Items.begin(); }
    auto end() const { return Items.end(); }
};

template <class K, class V> struct TMap {
    struct FPair { K Key; V Value; };
    TArray<FPair> Pairs;
    void Add(K Key, V Value) { Pairs.Add({Key, Value}); }
    void Remove(K Key) { Pairs.RemoveAll([&](const FPair &Pair) { return Pair.Key == Key; }); }
    V FindRef(K Key) const {
        for (const FPair &Pair : Pairs)
            if (Pair.Key == Key) return Pair.Value;
        return V();
    }
    auto begin() const { return Pairs.begin(); }
    auto end() const { return Pairs.end(); }
};

template <class T> struct TWeakObjectPtr {
    T *Object;
    TWeakObjectPtr(T *Pointer = nullptr) : Object(Pointer) {}
    bool IsValid() const { return Get() != nullptr; }
    void Reset() { Object = nullptr; }
    T *Get() const { return Object && !Object->bIsGarbage ? Object : nullptr; }
    T *operator->() const { return Get(); }
};

template <class T> struct TUniquePtr : std::unique_ptr<T> {
    bool IsValid() const { return this->get() != nullptr; }
    void Reset() { this->reset(); }
};
template <class T, class Argument> TUniquePtr<T> MakeUnique(const Argument &Value) { return {std::make_unique<T>(Value)}; }

template <class T> struct TGuardValue {
    T &Variable;
    T Old;
    TGuardValue(T &Guarded, T New) : Variable(Guarded), Old(Guarded) { Variable = New; }
    ~TGuardValue() { Variable = Old; }
};

template <class T> struct TEnumAsByte {
    T Value;
    TEnumAsByte(T Initial) : Value(Initial) {}
    T GetValue() const { return Value; }
};

template <class... Arguments> struct TEvent {
    std::multimap<const void *, std::function<void(Arguments...)>> Handlers;
    void AddLambda(std::function<void(Arguments...)> Handler) { Handlers.emplace(nullptr, Handler); }
    template <class T> void AddUObject(T *Object, void (T::*Method)()) { Handlers.emplace(Object, std::bind(Method, Object)); }
    void RemoveAll(const void *Object) { Handlers.erase(Object); }
    void Broadcast(Arguments... Values) const {
        for (const auto &Handler : Handlers) Handler.second(Values...);
    }
};

namespace ESearchCase { enum Type { CaseSensitive }; }

// The engine's has an == that ignores case, and a constructor that mangles UTF-8. Neither is safe, so both are left out.
struct FString {
    std::u16string Text;
    FString(const TCHAR *Initial = u"") : Text(Initial) {}
    const TCHAR *operator*() const { return Text.c_str(); }
    bool Equals(const FString &Other, ESearchCase::Type) const { return Text == Other.Text; }
};

// Shares its text, as a translated one does.
struct FText {
    std::shared_ptr<FString> Display = std::make_shared<FString>();
    static FText FromString(const FString &Text) { return {std::make_shared<FString>(Text)}; }
    const FString &ToString() const { return *Display; }
};

struct FTCHARToUTF8 {
    std::string Text;
    explicit FTCHARToUTF8(const TCHAR *Source) : Text(TCHAR_TO_UTF8(Source)) {}
    const char *Get() const { return Text.c_str(); }
    int32 Length() const { return int32(Text.size()); }
};

struct FTextLocalizationManager {
    TEvent<> OnTextRevisionChangedEvent;
    static FTextLocalizationManager &Get() {
        static FTextLocalizationManager Manager;
        return Manager;
    }
};

struct FGuid {
    uint32 A, B, C, D;
    static FGuid NewGuid() {
        std::random_device Random;
        return {Random(), Random(), Random(), Random()};
    }
};

struct FMath {
    template <class T> static T Max(T A, T B) { return A < B ? B : A; }
};

struct FVector {
    double X, Y, Z;
    FVector(double InX = 0, double InY = 0, double InZ = 0) : X(InX), Y(InY), Z(InZ) {}
    FVector operator*(const FVector &Other) const { return {X * Other.X, Y * Other.Y, Z * Other.Z}; }
    FVector GetAbs() const { return {std::abs(X), std::abs(Y), std::abs(Z)}; }
    FVector GetSignVector() const { return {X < 0 ? -1. : 1., Y < 0 ? -1. : 1., Z < 0 ? -1. : 1.}; }
    double GetAbsMax() const { return std::max({std::abs(X), std::abs(Y), std::abs(Z)}); }
    bool Equals(const FVector &Other) const { return Dist(*this, Other) < 1e-4; }
    static double Dist(const FVector &A, const FVector &B) { return std::hypot(A.X - B.X, A.Y - B.Y, A.Z - B.Z); }
};
struct FQuat {
    double X = 0, Y = 0, Z = 0, W = 1;
    static const FQuat Identity;
};
inline const FQuat FQuat::Identity;

// It turns by its yaw alone.
struct FRotator {
    double Pitch, Yaw, Roll;
    FRotator(double InPitch, double InYaw, double InRoll) : Pitch(InPitch), Yaw(InYaw), Roll(InRoll) {}
    FQuat Quaternion() const { return {0, 0, std::sin(Yaw * std::acos(-1.) / 360), std::cos(Yaw * std::acos(-1.) / 360)}; }
};

struct TStatId {};
struct FSubsystemCollectionBase {};
namespace EWorldType { enum Type { Game, Editor, PIE }; }
namespace EEndPlayReason { enum Type { Destroyed, RemovedFromWorld }; }
enum class EUpdateTransformFlags { None };
enum class ETeleportType { None };
enum ECollisionChannel { ECC_Visibility, ECC_Pawn };

class AActor;
class UWorld;

// `Super` is inherited from the direct base, where Unreal's header tool would declare it.
class UObject {
public:
    virtual ~UObject() = default;
    FString GetPathName() const { return PathName; }
    UWorld *GetWorld() const { return OuterWorld; }
    template <class T> bool IsA() const { return ClassTag == &TagOf<T>; }

    template <class T> static inline char TagOf;
    const char *ClassTag = nullptr;
    FString PathName;
    bool bIsGarbage = false;
    UWorld *OuterWorld = nullptr;
};

class UBlueprintFunctionLibrary : public UObject {};

class UTickableWorldSubsystem : public UObject {
public:
    using Super = UTickableWorldSubsystem;
    virtual void Initialize(FSubsystemCollectionBase &) {}
    virtual void Deinitialize() {}
    virtual void Tick(float) {}
    virtual TStatId GetStatId() const = 0;

protected:
    virtual bool DoesSupportWorldType(const EWorldType::Type) const { return true; }
};

class USceneComponent : public UObject {
public:
    using Super = USceneComponent;
    virtual void Activate(bool = false) { bIsActive = true; }
    virtual void Deactivate() { bIsActive = false; }
    virtual void BeginPlay() {}
    virtual void EndPlay(const EEndPlayReason::Type) {}
    bool IsActive() const { return bIsActive; }
    AActor *GetOwner() const { return OwnerActor; }
    USceneComponent *GetAttachParent() const { return AttachParent; }
    FVector GetComponentLocation() const { return WorldLocation; }
    FVector GetComponentScale() const { return WorldScale; }
    FQuat GetComponentQuat() const { return {}; }
    FVector GetForwardVector() const { return {1, 0, 0}; }
    void SetWorldLocation(FVector Location) { WorldLocation = Location, Notify(); }
    void SetWorldScale3D(FVector Scale) { WorldScale = Scale, Notify(); }
    void DestroyComponent() { EndPlay(EEndPlayReason::Destroyed), bIsGarbage = true; }

    bool bAutoActivate = false;
    AActor *OwnerActor = nullptr;
    USceneComponent *AttachParent = nullptr;

protected:
    virtual void OnUpdateTransform(EUpdateTransformFlags, ETeleportType = ETeleportType::None) {}
    bool bWantsOnUpdateTransform = false;

private:
    void Notify() {
        if (bWantsOnUpdateTransform) OnUpdateTransform(EUpdateTransformFlags::None, ETeleportType::None);
    }
    bool bIsActive = false;
    FVector WorldLocation, WorldScale{1, 1, 1};
};

class UCameraComponent : public USceneComponent {};

class AActor : public UObject {
public:
    FVector GetActorLocation() const { return Components.front()->GetComponentLocation(); }
    float GetSimpleCollisionHalfHeight() const { return 88; }
    template <class T> void GetComponents(TArray<T *> &Found) const {
        for (const auto &Component : Components)
            if (Component->IsA<T>()) Found.Add(static_cast<T *>(Component.get()));
    }
    template <class T> T *FindComponentByClass() const {
        TArray<T *> Found;
        GetComponents(Found);
        return Found.Num() > 0 ? Found[0] : nullptr;
    }
    void GetAttachedActors(TArray<AActor *> &Found, bool bResetArray = true, bool bRecursive = false) const {
        if (bResetArray) Found.Reset();
        for (AActor *Actor : AttachedActors) {
            Found.Add(Actor);
            if (bRecursive) Actor->GetAttachedActors(Found, false, true);
        }
    }

    std::vector<std::unique_ptr<USceneComponent>> Components;
    std::vector<AActor *> AttachedActors;
};

struct FHitResult { float Distance = 0; };

struct FCollisionShape {
    float Radius;
    static FCollisionShape MakeCapsule(float CapsuleRadius, float) { return {CapsuleRadius}; }
};

struct FCollisionQueryParams {
    std::vector<const AActor *> Ignored;
    FCollisionQueryParams(const char *, const TStatId &, bool) {}
    void AddIgnoredActors(const TArray<AActor *> &Actors) { Ignored.insert(Ignored.end(), Actors.begin(), Actors.end()); }
    void AddIgnoredActor(const AActor *Actor) { Ignored.push_back(Actor); }
};

// Its only geometry is one endless wall across the X axis.
class UWorld {
public:
    template <class T> T *GetSubsystem() const { return static_cast<T *>(Subsystem); }
    bool IsPaused() const { return bPaused; }
    bool LineTraceSingleByChannel(FHitResult &Hit, const FVector &From, const FVector &To, ECollisionChannel,
                                  const FCollisionQueryParams &Params) const {
        const double Fraction = (WallX - From.X) / (To.X - From.X);
        Hit.Distance = float(Fraction * FVector::Dist(From, To));
        return Fraction >= 0 && Fraction <= 1 && std::count(Params.Ignored.begin(), Params.Ignored.end(), WallOwner) == 0;
    }
    bool OverlapBlockingTestByChannel(const FVector &Centre, const FQuat &, ECollisionChannel,
                                      const FCollisionShape &Shape, const FCollisionQueryParams &) const {
        return std::abs(Centre.X - WallX) < double(Shape.Radius);
    }

    UTickableWorldSubsystem *Subsystem = nullptr;
    bool bPaused = false;
    double WallX = -1e9;
    const AActor *WallOwner = nullptr;
};
