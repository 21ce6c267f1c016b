// The part of Tiled 1.8's scripting API that the extension and its check use.

interface Point { readonly x: number; readonly y: number }
interface Rect extends Point { readonly width: number; readonly height: number }

interface MapObject { readonly id: number }

interface LayerHolder {
  readonly layerCount: number;
  layerAt(index: number): Layer;
}

interface Layer extends LayerHolder {
  readonly isGroupLayer: boolean;
  readonly isObjectLayer: boolean;
  readonly objects: MapObject[];
}

/** A map or a tileset. All but the first two members are a map's. */
interface Asset extends LayerHolder {
  readonly fileName: string;
  readonly isTileMap: boolean;
  readonly tilesets: Asset[];
  readonly selectedArea: { set(area: Rect): void };
  selectedObjects: MapObject[];
  tileToScreen(column: number, row: number): Point;
}

declare const tiled: {
  readonly extensionsPath: string;
  readonly activeAsset: Asset | null;
  readonly openAssets: Asset[];
  readonly mapEditor: { objectName: string; readonly currentMapView: { centerOn(x: number, y: number): void } };
  readonly assetSaved: { connect(listener: (asset: Asset) => void): void };
  open(file: string): Asset | null;
  log(text: string): void;
  warn(text: string, activated: () => void): void;
  error(text: string, activated: () => void): void;
  registerAction(id: string, callback: () => void): { text: string; shortcut: string };
  extendMenu(menu: string, items: ({ action: string } | { separator: true })[]): void;
};

declare const Qt: {
  rect(x: number, y: number, width: number, height: number): Rect;
  callLater(callback: () => void): void;
};

declare const File: { remove(path: string): void };
declare const FileInfo: { fileName(path: string): string };

declare class TextFile {
  static readonly ReadOnly: number;
  static readonly WriteOnly: number;
  constructor(path: string, mode: number);
  readAll(): string;
  write(text: string): void;
  commit(): void;
}

declare class Process {
  readonly exitCode: number;
  start(program: string, options: string[]): boolean;
  waitForFinished(milliseconds: number): boolean;
  readStdOut(): string;
  readStdErr(): string;
  kill(): void;
}
